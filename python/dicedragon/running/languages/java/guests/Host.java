import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * A JVM that runs one program after another. src/sandbox/host.rs has the protocol, and a request is
 * `FOLDER CLASS`. Each run has a class loader of its own, so that no static field is left over.
 */
public class Host {
    static final FileDescriptor[] STANDARD = {FileDescriptor.in, FileDescriptor.out, FileDescriptor.err};
    /** The judge's stack for `main`. */
    static final long STACK_BYTES = 512L << 20;
    /** How often a running program is looked at, and how long its daemon threads get to end. */
    static final int POLL_MILLIS = 5, DAEMON_GRACE_MILLIS = 50;
    /** The sandbox stops a process that has more threads. */
    static final int MAX_THREADS = 256;
    /** The status of a run that this host could not serve. */
    static final int HOST_FAILED = 255;

    /** The fields of a FileDescriptor, by which one is pointed at another file. */
    static final List<Field> FIELDS = new ArrayList<>();
    static volatile Run current;

    public static void main(String[] options) throws Exception {
        for (Field field : FileDescriptor.class.getDeclaredFields()) {
            field.setAccessible(true);
            if (!Modifier.isStatic(field.getModifiers())) FIELDS.add(field);
        }
        sun.misc.Signal.handle(new sun.misc.Signal("TERM"), signal -> current.stop());
        // Half of all programs use a Scanner, which is so slow to load that no run should be charged for it.
        new Scanner("1").nextInt();
        // With an argument it only warms up, so that its classes can be archived.
        if (options.length > 0) {
            warmUp();
            return;
        }
        BufferedReader requests = new BufferedReader(
                new InputStreamReader(new FileInputStream(copy(FileDescriptor.in, new FileDescriptor())), "UTF-8"));
        OutputStream replies = new FileOutputStream(copy(FileDescriptor.out, new FileDescriptor()));
        String[] paths = requests.readLine().split("\t");
        reply(replies, 0, true);
        for (String line; (line = requests.readLine()) != null; ) {
            String[] fields = line.split("\t");
            Run run = current = new Run(paths);
            try {
                if (line.isEmpty()) run.end(0);
                else run.start(Paths.get(fields[0]), fields[1]);
            } catch (Throwable error) {
                run.end(HOST_FAILED);
            }
            reply(replies, run.status, run.threads.activeCount() == 0);
        }
        Runtime.getRuntime().halt(0);
    }

    static void reply(OutputStream replies, int status, boolean canGoOn) throws IOException {
        replies.write((status + (canGoOn ? " 1\n" : " 0\n")).getBytes());
    }

    /** Makes one descriptor stand for the file of another, and forget the streams that it served. */
    static FileDescriptor copy(FileDescriptor from, FileDescriptor to) throws IllegalAccessException {
        for (Field field : FIELDS) {
            boolean isOwner = field.getName().equals("parent") || field.getName().equals("otherParents");
            field.set(to, isOwner ? null : field.get(from));
        }
        return to;
    }

    /** One program, from opening the standard streams to closing them. */
    static class Run {
        final List<Closeable> opened = new ArrayList<>();
        final ThreadGroup threads = new ThreadGroup("main");
        final HeldOutput held = new HeldOutput();
        volatile Integer status;
        volatile boolean hasThrown;

        Run(String[] paths) throws Exception {
            FileInputStream input = new FileInputStream(paths[0]);
            FileOutputStream output = new FileOutputStream(paths[1], true);
            FileOutputStream errors = new FileOutputStream(paths[2], true);
            Collections.addAll(opened, input, output, errors);
            FileDescriptor[] files = {input.getFD(), output.getFD(), errors.getFD()};
            for (int i = 0; i < 3; i++) copy(files[i], STANDARD[i]);
            System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
            System.setOut(new PrintStream(new BufferedOutputStream(held), false, "UTF-8") {
                // It flushes as the real System.out does: after each array, and at a newline.
                public void write(byte[] bytes, int from, int length) {
                    super.write(bytes, from, length);
                    flush();
                }

                public void write(int character) {
                    super.write(character);
                    if (character == '\n') flush();
                }
            });
            System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, "UTF-8"));
        }

        void start(Path folder, String name) throws Exception {
            Runnable program = () -> {
                try {
                    Method main = Class.forName(name, true, new Loader(folder)).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (Throwable error) {
                    hasThrown = true;
                    report(error instanceof InvocationTargetException ? error.getCause() : error);
                }
            };
            new Thread(threads, program, "main", STACK_BYTES).start();
            Thread waitedFor;
            while (status == null && (waitedFor = firstUserThread()) != null) waitedFor.join(POLL_MILLIS);
            end(hasThrown ? 1 : 0);
            for (Thread thread : allThreads()) thread.join(DAEMON_GRACE_MILLIS);
        }

        static void report(Throwable error) {
            List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(error.getStackTrace()));
            frames.removeIf(frame -> frame.getClassName().matches("Host\\b.*|.*\\.reflect\\..*|java.lang.Thread"));
            error.setStackTrace(frames.toArray(new StackTraceElement[0]));
            System.err.print("Exception in thread \"main\" ");
            error.printStackTrace();
        }

        Thread[] allThreads() {
            Thread[] found = new Thread[MAX_THREADS];
            return Arrays.copyOf(found, threads.enumerate(found));
        }

        /** A thread that a JVM would wait for. */
        Thread firstUserThread() {
            for (Thread thread : allThreads()) if (!thread.isDaemon()) return thread;
            return null;
        }

        /** Nothing that the program prints after this is kept. */
        synchronized void end(int code) {
            if (status != null) return;
            held.stopHolding();
            try {
                for (int i = 0; i < 3; i++) {
                    // If the program closed a stream, its number may have been reused, so it is not closed again.
                    if (STANDARD[i].valid()) opened.get(i).close();
                    else copy(new FileDescriptor(), descriptor(opened.get(i)));
                    copy(new FileDescriptor(), STANDARD[i]);
                }
            } catch (Exception error) {
                Runtime.getRuntime().halt(HOST_FAILED);
            }
            status = code & 255;
        }

        static FileDescriptor descriptor(Closeable stream) throws IOException {
            return stream instanceof FileInputStream ? ((FileInputStream) stream).getFD() : ((FileOutputStream) stream).getFD();
        }

        /** Since Java 20 a thread cannot be stopped, and then the host ends with it. */
        void stop() {
            try {
                for (Thread thread : allThreads()) Thread.class.getMethod("stop").invoke(thread);
            } catch (ReflectiveOperationException unsupported) {
                Runtime.getRuntime().halt(HOST_FAILED);
            }
        }
    }

    /**
     * What System.out has flushed, held back from the file until the run ends or the buffer is full.
     * A system call for each line would take a fifth of a run's time.
     */
    static class HeldOutput extends BufferedOutputStream {
        boolean isHolding = true;

        HeldOutput() {
            super(new FileOutputStream(FileDescriptor.out));
        }

        public synchronized void flush() throws IOException {
            if (!isHolding) super.flush();
        }

        public void close() throws IOException {
            stopHolding();
            super.close();
        }

        synchronized void stopHolding() {
            isHolding = false;
            try {
                flush();
            } catch (IOException closed) {
                // The real System.out ignores a failed write too.
            }
        }
    }

    /** What a program calls in place of System. */
    public static class Exit {
        public static void exit(int status) {
            current.end(status);
            throw new Error();
        }
    }

    /** Loads the classes that programs use, so that they are in the archive. */
    static void warmUp() throws IOException {
        String line = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(new byte[] {'1'}))).readLine();
        int sum = Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).sum();
        new PrintWriter(new StringWriter()).printf("%d", sum + new StringTokenizer(line).countTokens());
        new Loader(Paths.get("."));
    }
}
