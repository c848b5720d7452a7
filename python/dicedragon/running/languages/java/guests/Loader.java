import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.List;

/** Loads a program's classes from a folder, changed so that they cannot end the host. */
class Loader extends ClassLoader {
    /** The tags of constants, and their sizes by tag (JVMS 4.4). */
    static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    static final int[] SIZES = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    /** The bytes of a text constant's tag and length. */
    static final int UTF8_HEADER = 3;
    /** Where a class file has the size of its constant pool, and the pool itself. */
    static final int POOL_COUNT_OFFSET = 8, POOL_OFFSET = 10;
    /** A class that has one of these texts may reach stdout by another way than System.out. */
    static final List<String> SIGNS_OF_FILES = List.of("java/io/File", "java/nio/", "dev/", "proc/");

    final Path folder;

    Loader(Path folder) {
        super(ClassLoader.getPlatformClassLoader());
        this.folder = folder;
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals("Host$Exit")) return Host.Exit.class;
        try {
            byte[] code = redirectExit(Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class")));
            // Held output would come after what was written that way, and so out of order.
            if (mayOpenFiles(code)) Host.current.held.stopHolding();
            return defineClass(name, code, 0, code.length);
        } catch (IOException absent) {
            throw new ClassNotFoundException(name);
        }
    }

    static boolean mayOpenFiles(byte[] code) {
        String text = new String(code, StandardCharsets.ISO_8859_1);
        for (String sign : SIGNS_OF_FILES) if (text.contains(sign)) return true;
        return false;
    }

    /** Appends the class Host$Exit to the constant pool, and points each reference to System.exit at it. */
    static byte[] redirectExit(byte[] code) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(POOL_COUNT_OFFSET);
        int[] offsets = new int[count];
        int end = POOL_OFFSET;
        for (int i = 1; i < count; i++) {
            offsets[i] = end;
            int tag = code[end];
            end += tag == UTF8 ? UTF8_HEADER + file.getChar(end + 1) : SIZES[tag];
            if (tag == LONG || tag == DOUBLE) i++; // These take two entries.
        }

        int exitName = count, exitClass = count + 1;
        for (int offset : offsets) {
            if (offset == 0 || code[offset] != METHOD) continue;
            int classField = offset + 1, nameField = offset + 3;
            boolean isOfSystem = referencedName(file, offsets, classField).equals("java/lang/System");
            if (isOfSystem && referencedName(file, offsets, nameField).equals("exit")) {
                file.putChar(classField, (char) exitClass);
            }
        }
        file.putChar(POOL_COUNT_OFFSET, (char) (count + 2));

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream changed = new DataOutputStream(bytes);
        changed.write(code, 0, end);
        changed.write(UTF8);
        changed.writeUTF("Host$Exit");
        changed.write(CLASS);
        changed.writeChar(exitName);
        changed.write(code, end, code.length - end);
        return bytes.toByteArray();
    }

    /** The name of the class or the method that a field of a constant refers to. */
    static String referencedName(ByteBuffer file, int[] offsets, int field) {
        int constant = offsets[file.getChar(field)];
        int name = offsets[file.getChar(constant + 1)];
        return new String(file.array(), name + UTF8_HEADER, file.getChar(name + 1), StandardCharsets.UTF_8);
    }
}
