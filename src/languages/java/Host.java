// No pasted file has this package, so none shares a name with what is here.
package __judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.*;

/** Serves a Java solution, in the frames of driver/frame.rs with JSON inside. */
public class Host {
    static final DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
    static final DataOutputStream replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    static final File folder = new File(System.getProperty("java.class.path"));

    static String className;
    static String methodName;
    /** The argument that is the answer if the method returns nothing. */
    static int changed;
    static Class<?> loaded;

    /** Takes the prefix of the file's package, the method's path within it, and `changed`. */
    public static void main(String[] flags) throws IOException {
        int dot = flags[1].lastIndexOf('.');
        className = flags[0] + (dot < 0 ? "Solution" : flags[1].substring(0, dot));
        methodName = flags[1].substring(dot + 1);
        changed = flags.length > 2 ? Integer.parseInt(flags[2]) : -1;

        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, "UTF-8"));
        System.setOut(System.err);
        new Thread(null, Host::serve, "solution", 256 << 20).start();
    }

    static void serve() {
        try {
            while (true) {
                for (String request : readBatch()) answer(request);
                replies.flush();
            }
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    static List<String> readBatch() throws IOException {
        List<String> batch = new ArrayList<>();
        int tag;
        do {
            tag = requests.readByte();
            byte[] payload = new byte[Integer.reverseBytes(requests.readInt())];
            requests.readFully(payload);
            batch.add(new String(payload, UTF_8));
        } while (tag != 'I');
        return batch;
    }

    static void send(char tag, byte[] payload) throws IOException {
        replies.write(tag);
        replies.writeInt(Integer.reverseBytes(payload.length));
        replies.write(payload);
    }

    static void answer(String request) throws IOException {
        try {
            StringBuilder json = new StringBuilder();
            write(call((List<?>) new Parser(request).value()), json);
            send('=', json.toString().getBytes(UTF_8));
        } catch (ClassNotFoundException | NoSuchMethodException missing) {
            send('?', new byte[0]);
        } catch (Unfit unfit) {
            send('t', unfit.getMessage().getBytes(UTF_8));
        } catch (Throwable error) {
            boolean isWrapper = error instanceof InvocationTargetException || error instanceof LinkageError;
            Throwable cause = isWrapper && error.getCause() != null ? error.getCause() : error;
            send(cause instanceof OutOfMemoryError ? 'm' : '!', describe(cause).getBytes(UTF_8));
        }
    }

    static Object call(List<?> values) throws Exception {
        // A class loader of its own gives each call fresh static fields.
        if (loaded == null || hasState(loaded)) {
            URL[] path = {folder.toURI().toURL()};
            ClassLoader loader = new URLClassLoader(path, Host.class.getClassLoader().getParent());
            loaded = Class.forName(className, true, loader);
        }

        Exception refusal = new NoSuchMethodException();
        for (Method method : overloads(values.size())) {
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            try {
                for (int i = 0; i < types.length; i++) arguments[i] = convert(values.get(i), types[i]);
                return invoke(method, arguments);
            } catch (Unfit unfit) {
                if (!(refusal instanceof Unfit)) refusal = unfit;
            }
        }
        throw refusal;
    }

    static Object invoke(Method method, Object[] arguments) throws Exception {
        method.setAccessible(true);
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : create(loaded);

        send('(', new byte[0]);
        replies.flush();
        long started = System.nanoTime();
        try {
            Object answer = method.invoke(instance, arguments);
            return method.getReturnType() == void.class && changed >= 0 ? arguments[changed] : answer;
        } finally {
            long nanoseconds = System.nanoTime() - started;
            send(')', ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN).putLong(nanoseconds).array());
        }
    }

    /** A file from an IDE may have the class inside another. */
    static Object create(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    static boolean hasState(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            boolean isPlain = field.getType().isPrimitive() || field.getType() == String.class;
            boolean isConstant = isPlain && Modifier.isFinal(field.getModifiers());
            if (Modifier.isStatic(field.getModifiers()) && !isConstant) return true;
        }
        return false;
    }

    /** The public ones come first. */
    static List<Method> overloads(int count) {
        List<Method> found = new ArrayList<>();
        for (Method method : loaded.getDeclaredMethods()) {
            if (method.getName().equals(methodName) && method.getParameterCount() == count) {
                found.add(Modifier.isPublic(method.getModifiers()) ? 0 : found.size(), method);
            }
        }
        return found;
    }

    /** The error, above the first few of the user's lines that led to it. */
    static String describe(Throwable error) {
        Set<String> lines = new LinkedHashSet<>(Collections.singleton(error.toString()));
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName()) && lines.size() < 9) lines.add("    at " + frame);
        }
        return String.join("\n", lines);
    }

    static class Unfit extends Exception {
        Unfit(Type type) {
            super(type.getTypeName());
        }
    }

    static Object convert(Object value, Type type) throws Unfit {
        if (value instanceof List) return convertList((List<?>) value, type);
        if (value instanceof String) return convertText((String) value, type);
        if (value instanceof Boolean) {
            if (type == boolean.class || type == Boolean.class) return value;
            throw new Unfit(type);
        }

        Number number = (Number) value;
        if (type == double.class || type == Double.class) return number.doubleValue();
        if (type == float.class || type == Float.class) return number.floatValue();
        if (number instanceof Long && (type == long.class || type == Long.class)) return number;
        boolean fitsInt = number instanceof Long && number.longValue() == number.intValue();
        if (fitsInt && (type == int.class || type == Integer.class)) return number.intValue();
        throw new Unfit(type);
    }

    static Object convertText(String text, Type type) throws Unfit {
        if (type == String.class) return text;
        if (type == char[].class) return text.toCharArray();
        if (text.length() == 1 && (type == char.class || type == Character.class)) return text.charAt(0);
        throw new Unfit(type);
    }

    static Object convertList(List<?> items, Type type) throws Unfit {
        if (type == String.class) return new String((char[]) convertList(items, char[].class));
        if (type instanceof ParameterizedType) {
            Type inner = ((ParameterizedType) type).getActualTypeArguments()[0];
            List<Object> list = new ArrayList<>();
            for (Object item : items) list.add(convert(item, inner));
            return list;
        }

        Class<?> inner = type instanceof Class ? ((Class<?>) type).getComponentType() : null;
        if (inner == null) throw new Unfit(type);
        Object array = Array.newInstance(inner, items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), inner));
        return array;
    }

    static void write(Object value, StringBuilder json) {
        if (value instanceof List) {
            write(((List<?>) value).toArray(), json);
        } else if (value != null && value.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Array.getLength(value); i++) {
                write(Array.get(value, i), json.append(i == 0 ? "" : ","));
            }
            json.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            json.append('"');
            for (char letter : value.toString().toCharArray()) {
                boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
                if (isPlain) json.append(letter);
                else json.append(String.format("\\u%04x", (int) letter));
            }
            json.append('"');
        } else {
            json.append(value);
        }
    }

    /** Reads only what the judge writes: no objects, and no spaces. */
    static class Parser {
        final String text;
        int at;

        Parser(String text) {
            this.text = text;
        }

        boolean eat(char wanted) {
            if (text.charAt(at) != wanted) return false;
            at++;
            return true;
        }

        Object value() {
            if (eat('"')) return string();
            if (!eat('[')) return word();
            List<Object> items = new ArrayList<>();
            while (!eat(']')) {
                items.add(value());
                eat(',');
            }
            return items;
        }

        String string() {
            StringBuilder string = new StringBuilder();
            while (!eat('"')) {
                if (!eat('\\')) {
                    string.append(text.charAt(at++));
                } else if (eat('u')) {
                    string.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                    at += 4;
                } else {
                    string.append("\"\\\n\r\t".charAt("\"\\nrt".indexOf(text.charAt(at++))));
                }
            }
            return string.toString();
        }

        Object word() {
            int start = at;
            while (text.charAt(at) != ',' && text.charAt(at) != ']') at++;
            String word = text.substring(start, at);
            if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
            try {
                return Long.valueOf(word);
            } catch (NumberFormatException notWhole) {
                return Double.valueOf(word);
            }
        }
    }
}
