import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * The compiler, as a host. It runs none of the code that it is given. src/sandbox/host.rs has the
 * protocol, and a request is one of these:
 *
 * <pre>
 * compile OPTION...                   status 1, with the errors on stderr, if there are any
 * compile-skipping-broken OPTION...   a folder with an error is left out, and the rest compiled
 * </pre>
 *
 * Sources come on stdin and classes go to stdout, a line each: a path, a tab, and Base64.
 */
public class Javac {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, null, UTF_8);

    /** With a file and options it compiles that, so that the classes that this takes can be archived. */
    public static void main(String[] warmUp) throws Exception {
        FILES.setLocation(StandardLocation.CLASS_PATH, List.of());
        if (warmUp.length > 0) {
            Source source = new Source(warmUp[0], Files.readAllBytes(Paths.get(warmUp[0])));
            compile(new ArrayList<>(List.of(source)), warmUp, new StringBuilder(), new StringBuilder());
            return;
        }
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        String[] paths = requests.readLine().split("\t");
        reply(0);
        for (String request; (request = requests.readLine()) != null; ) {
            List<Source> sources = new ArrayList<>();
            for (String line : Files.readAllLines(Paths.get(paths[0]))) {
                String[] fields = line.split("\t", 2);
                sources.add(new Source(fields[0], Base64.getDecoder().decode(fields[1])));
            }
            StringBuilder classes = new StringBuilder(), errors = new StringBuilder();
            int status = compile(sources, request.split("\t"), classes, errors);
            Files.write(Paths.get(paths[1]), classes.toString().getBytes(UTF_8), StandardOpenOption.APPEND);
            Files.write(Paths.get(paths[2]), errors.toString().getBytes(UTF_8), StandardOpenOption.APPEND);
            reply(status);
        }
    }

    /** Answers a request with its status, and says that this host can go on. */
    static void reply(int status) {
        System.out.println(status + " 1");
    }

    static int compile(List<Source> sources, String[] request, StringBuilder classes, StringBuilder errors) {
        boolean skipsBroken = request[0].equals("compile-skipping-broken");
        List<String> options = new ArrayList<>(Arrays.asList(request).subList(1, request.length));
        Collections.addAll(options, "-Xmaxerrs", skipsBroken ? "100000" : "20");
        while (!sources.isEmpty()) {
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            if (COMPILER.getTask(null, new Classes(classes), diagnostics, options, null, sources).call()) break;
            classes.setLength(0);
            Set<String> broken = new HashSet<>();
            for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
                if (each.getKind() != Diagnostic.Kind.ERROR) continue;
                if (skipsBroken) broken.add(new File(each.getSource().getName()).getParent());
                else errors.append(each).append('\n');
            }
            if (!sources.removeIf(source -> broken.contains(new File(source.path).getParent()))) return 1;
        }
        return 0;
    }

    static class Source extends SimpleJavaFileObject {
        final String path, text;

        Source(String path, byte[] content) throws Exception {
            super(new URI("source", null, "/" + path, null), Kind.SOURCE);
            this.path = path;
            text = new String(content, UTF_8);
        }

        public String getName() {
            return path;
        }

        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }
    }

    /** Keeps what the compiler writes, since a host may not make folders. */
    static class Classes extends ForwardingJavaFileManager<JavaFileManager> {
        final StringBuilder printed;

        Classes(StringBuilder printed) {
            super(FILES);
            this.printed = printed;
        }

        public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(source.toUri(), kind) {
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        public void close() {
                            printed.append(name.replace('.', '/') + ".class\t" + Base64.getEncoder().encodeToString(toByteArray()) + "\n");
                        }
                    };
                }
            };
        }
    }
}
