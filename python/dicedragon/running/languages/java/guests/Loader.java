import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;

/** Loads a program's classes from a folder, changed so that they cannot end the host. */
class Loader extends ClassLoader {
    /** The tags of constants, and their sizes by tag (JVMS 4.4). */
    static final int UTF8 = 1, CLASS = 7, METHOD = 10;
    static final int[] SIZES = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

    final Path folder;

    Loader(Path folder) {
        super(ClassLoader.getPlatformClassLoader());
        this.folder = folder;
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals("Host$Exit")) return Host.Exit.class;
        try {
            byte[] code = redirectExit(Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class")));
            return defineClass(name, code, 0, code.length);
        } catch (IOException absent) {
            throw new ClassNotFoundException(name);
        }
    }

    /** The class with its calls of System.exit aimed at Exit, by two more constants. */
    static byte[] redirectExit(byte[] code) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(8), at = 10;
        int[] places = new int[count];
        for (int i = 1; i < count; i++) {
            int tag = code[places[i] = at];
            at += tag == UTF8 ? 3 + file.getChar(at + 1) : SIZES[tag];
            if (SIZES[tag] == 9) i++; // A long or a double counts twice.
        }
        for (int place : places)
            if (place > 0 && code[place] == METHOD && text(file, places, place + 1).equals("java/lang/System")
                    && text(file, places, place + 3).equals("exit")) file.putChar(place + 1, (char) (count + 1));
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream changed = new DataOutputStream(bytes);
        changed.write(code, 0, at);
        changed.write(UTF8);
        changed.writeUTF("Host$Exit");
        changed.write(CLASS);
        changed.writeChar(count);
        changed.write(code, at, code.length - at);
        return bytes.toByteArray();
    }

    /** The name of the class or the method whose constant is referred to at a place. */
    static String text(ByteBuffer file, int[] places, int place) {
        int name = places[file.getChar(places[file.getChar(place)] + 1)];
        return new String(file.array(), name + 3, file.getChar(name + 1), StandardCharsets.UTF_8);
    }
}
