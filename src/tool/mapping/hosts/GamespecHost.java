import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Loads a project's classes, calls what gamespec asks for, and lists the values it reaches. */
public final class GamespecHost {

    /** Below each result. */
    private static final int MOST_VALUES = 800;
    private static final int MOST_ITEMS = 100;
    private static final int MOST_TEXT = 2000;
    /** An object is listed again under a second path, such as that of the player to move. */
    private static final int MOST_PATHS = 3;
    private static final Object UNFIT = new Object();
    private static final Pattern TOKEN = Pattern.compile(
        "\"((?:[^\"\\\\]|\\\\.)*)\"|\\[(-?\\d+),(-?\\d+)]|-?\\d+|true|false|null"
    );

    private static final Map<String, Object> results = new LinkedHashMap<>();
    private static final Map<Object, Integer> identities = new IdentityHashMap<>();
    private static final ByteArrayOutputStream printed = new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            super.write(bytes, from, Math.max(0, Math.min(length, MOST_TEXT - size())));
        }
    };
    private static ClassLoader project;

    private GamespecHost() {}

    public static void main(String[] unused) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(printed, true, "UTF-8"));
        System.setErr(System.out);
        for (String line; (line = requests.readLine()) != null; ) {
            // "id", its number, "op", its name, and then the other keys, each before its values.
            List<Object> words = tokens(line);
            Object value = null;
            if (words.get(3).equals("call")) {
                int end = words.size() - 2;
                value = call(
                    (String) words.get(5),
                    words.subList(6, end),
                    (String) words.get(end + 1)
                );
            } else if (words.get(3).equals("members")) {
                value = members((String) words.get(5));
            } else if (words.get(3).equals("look")) {
                List<Object> leaves = new ArrayList<>();
                for (String root : results.keySet()) {
                    leaves.addAll(look(root));
                }
                value = leaves;
            } else {
                results.clear();
                identities.clear();
                URL[] classes = { new File(".gamespec").toURI().toURL() };
                project = new URLClassLoader(
                    classes,
                    ClassLoader.getSystemClassLoader().getParent()
                );
            }
            replies.println(json(object("id", words.get(1), "value", value)));
        }
        System.exit(0);
    }

    private static List<Object> tokens(String line) {
        List<Object> tokens = new ArrayList<>();
        for (Matcher match = TOKEN.matcher(line); match.find(); ) {
            String word = match.group();
            if (match.group(1) != null) {
                // A project may compare it with one of its literals by `==`.
                tokens.add(match.group(1).replaceAll("\\\\(.)", "$1").intern());
            } else if (match.group(2) != null) {
                tokens.add(
                    new int[] { Integer.parseInt(match.group(2)), Integer.parseInt(match.group(3)) }
                );
            } else if (Character.isLetter(word.charAt(0))) {
                tokens.add(word.equals("null") ? null : Boolean.valueOf(word));
            } else {
                tokens.add((int) Long.parseLong(word));
            }
        }
        return tokens;
    }

    private static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int at = 0; at < keysAndValues.length; at += 2) {
            object.put((String) keysAndValues[at], keysAndValues[at + 1]);
        }
        return object;
    }

    private static String json(Object value) {
        if (value instanceof Map) {
            return ((Map<?, ?>) value)
                .entrySet()
                .stream()
                .map(entry -> json(entry.getKey()) + ":" + json(entry.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof List) {
            return ((List<?>) value)
                .stream()
                .map(GamespecHost::json)
                .collect(Collectors.joining(",", "[", "]"));
        }
        if (!(value instanceof String)) {
            return String.valueOf(value);
        }
        StringBuilder text = new StringBuilder("\"");
        ((String) value)
            .chars()
            .limit(MOST_TEXT)
            .forEach(letter -> {
                boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
                int whole = Character.isSurrogate((char) letter) ? '?' : letter;
                text.append(
                    isPlain ? String.valueOf((char) letter) : String.format("\\u%04x", whole)
                );
            });
        return text.append('"').toString();
    }

    /** Many take a point for a square. */
    private static boolean isOwn(Class<?> kind) {
        return kind.getClassLoader() == project || kind.getName().equals("java.awt.Point");
    }

    /** The class of an object and those above it, as far as the project wrote them. */
    private static List<Class<?>> kinds(Object thing) {
        List<Class<?>> kinds = new ArrayList<>();
        Class<?> kind = thing instanceof Class ? (Class<?>) thing : thing.getClass();
        for (; kind != null && isOwn(kind); kind = kind.getSuperclass()) {
            kinds.add(kind);
        }
        return kinds;
    }

    private static boolean isList(Object thing) {
        return thing instanceof Collection || thing.getClass().isArray();
    }

    private static Map<String, Object> children(Object thing) throws IllegalAccessException {
        Map<String, Object> children = new LinkedHashMap<>();
        if (thing instanceof Map) {
            ((Map<?, ?>) thing).forEach((key, item) -> children.put(String.valueOf(key), item));
        } else if (isList(thing)) {
            Object items = thing instanceof Collection ? ((Collection<?>) thing).toArray() : thing;
            for (int at = 0; at < Array.getLength(items); at++) {
                children.put(String.valueOf(at), Array.get(items, at));
            }
        } else {
            for (Class<?> kind : kinds(thing)) {
                for (Field field : kind.getDeclaredFields()) {
                    boolean isShared = Modifier.isStatic(field.getModifiers());
                    boolean isConstant =
                        isShared &&
                        Modifier.isFinal(field.getModifiers()) &&
                        field.getType().isPrimitive();
                    if (
                        !field.isSynthetic() &&
                        !isConstant &&
                        (isShared || !(thing instanceof Class))
                    ) {
                        field.setAccessible(true);
                        children.put(field.getName(), field.get(thing));
                    }
                }
            }
        }
        return children;
    }

    private static Object find(String path) throws ReflectiveOperationException {
        String[] names = path.split("\\.");
        Object thing = results.containsKey(names[0])
            ? results.get(names[0])
            : project.loadClass(names[0].replace('/', '.'));
        for (int at = 1; at < names.length; at++) {
            thing = children(thing).get(names[at]);
        }
        return thing;
    }

    private static Object unwrapped(Object thing) {
        if (thing instanceof OptionalInt) {
            return ((OptionalInt) thing).isPresent()
                ? (Object) ((OptionalInt) thing).getAsInt()
                : null;
        }
        return thing instanceof Optional ? ((Optional<?>) thing).orElse(null) : thing;
    }

    private static List<Object> look(String root) throws IllegalAccessException {
        List<Object> leaves = new ArrayList<>();
        Map<Object, Integer> paths = new IdentityHashMap<>();
        Deque<Object[]> queue = new ArrayDeque<>();
        queue.add(new Object[] { root, results.get(root) });
        while (!queue.isEmpty() && leaves.size() < MOST_VALUES) {
            Object path = queue.peek()[0];
            Object thing = unwrapped(queue.poll()[1]);
            if (thing == null || thing instanceof Boolean || thing instanceof Number) {
                leaves.add(
                    Arrays.asList(
                        path,
                        thing instanceof Number ? (Object) ((Number) thing).longValue() : thing
                    )
                );
            } else if (
                thing instanceof CharSequence || thing instanceof Character || thing instanceof Enum
            ) {
                leaves.add(
                    Arrays.asList(
                        path,
                        thing instanceof Enum ? ((Enum<?>) thing).name() : thing.toString()
                    )
                );
            } else {
                Map<String, Object> items = children(thing);
                identities.putIfAbsent(thing, identities.size());
                if (isList(thing)) {
                    leaves.add(Arrays.asList(path + ".length", items.size()));
                }
                leaves.add(Arrays.asList(path, "@" + identities.get(thing)));
                if (paths.merge(thing, 1, Integer::sum) <= MOST_PATHS) {
                    items
                        .entrySet()
                        .stream()
                        .limit(MOST_ITEMS)
                        .forEach(it ->
                            queue.add(new Object[] { path + "." + it.getKey(), it.getValue() })
                        );
                }
            }
        }
        return leaves;
    }

    /** Of a class its constructors and static methods, and of an object its methods. */
    private static List<Executable> executables(Object owner) {
        List<Executable> all = new ArrayList<>();
        for (Class<?> kind : kinds(owner)) {
            all.addAll(Arrays.asList(kind.getDeclaredMethods()));
        }
        if (owner instanceof Class) {
            all.removeIf(it -> !Modifier.isStatic(it.getModifiers()));
            all.addAll(Arrays.asList(((Class<?>) owner).getDeclaredConstructors()));
        }
        all.removeIf(Executable::isSynthetic);
        all.sort(Comparator.comparing(Executable::toString));
        return all;
    }

    private static String name(Executable member) {
        return member instanceof Constructor ? "new" : member.getName();
    }

    private static Object members(String path) {
        List<Object> callables = new ArrayList<>();
        List<Object> enums = new ArrayList<>();
        try {
            for (Executable member : executables(find(path))) {
                List<Object> parameters = new ArrayList<>();
                for (Parameter parameter : member.getParameters()) {
                    parameters.add(
                        Arrays.asList(parameter.getName(), parameter.getType().getSimpleName())
                    );
                    Object[] values = parameter.getType().getEnumConstants();
                    List<String> sides = Arrays.stream(values == null ? new Object[0] : values)
                        .map(it -> ((Enum<?>) it).name())
                        .filter(it -> !it.matches("(?i)EMPTY|NONE|BLANK|FREE"))
                        .collect(Collectors.toList());
                    if (sides.size() >= 2) {
                        enums.add(sides.subList(0, 2));
                    }
                }
                boolean isPublic = !Modifier.isPrivate(member.getModifiers());
                callables.add(
                    object(
                        "path",
                        path + "." + name(member),
                        "is_public",
                        isPublic,
                        "is_class",
                        member instanceof Constructor,
                        "parameters",
                        parameters
                    )
                );
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unloadable) {
            callables.clear();
        }
        return object("callables", callables, "enums", enums);
    }

    /** `value` as a `type`, which may be a class of the project that wraps it, such as a move. */
    private static Object convert(Object value, Class<?> type, boolean mayWrap)
        throws ReflectiveOperationException {
        if (value instanceof String && ((String) value).startsWith("$")) {
            value = find(((String) value).substring(1));
        }
        boolean isNumber = Arrays.<Object>asList(int.class, long.class, double.class).contains(
            type
        );
        if (
            type.isInstance(value) ||
            (isNumber && value instanceof Integer) ||
            (type == boolean.class && value instanceof Boolean)
        ) {
            return value;
        }
        if (value instanceof Integer && (type == byte.class || type == short.class)) {
            return ((Integer) value).byteValue();
        }
        if (type == char.class && value instanceof String && ((String) value).length() == 1) {
            return ((String) value).charAt(0);
        }
        if (value instanceof List && type.isArray()) {
            return ((List<?>) value).toArray((Object[]) Array.newInstance(type.getComponentType(), 0));
        }
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (value == null || ((Enum<?>) constant).name().equals(value)) {
                return constant;
            }
        }
        if (!mayWrap || type.isEnum() || type.isArray() || !isOwn(type)) {
            return UNFIT;
        }
        for (Constructor<?> maker : type.getDeclaredConstructors()) {
            maker.setAccessible(true);
            if (value == null && maker.getParameterCount() == 0) {
                return maker.newInstance();
            }
            Class<?>[] pair = { int.class, int.class };
            if (value instanceof int[] && Arrays.equals(maker.getParameterTypes(), pair)) {
                return maker.newInstance(((int[]) value)[0], ((int[]) value)[1]);
            }
            Object inner =
                maker.getParameterCount() == 1
                    ? convert(value, maker.getParameterTypes()[0], false)
                    : UNFIT;
            if (inner != UNFIT) {
                return maker.newInstance(inner);
            }
        }
        return UNFIT;
    }

    private static Object grid(int rows, int columns, Object empty) {
        boolean isNumber = empty instanceof Integer;
        Object cell = isNumber ? empty : (Object) ((String) empty).charAt(0);
        Object board = Array.newInstance(isNumber ? int.class : char.class, rows, columns);
        for (int at = 0; at < rows * columns; at++) {
            Array.set(Array.get(board, at / columns), at % columns, cell);
        }
        return board;
    }

    private static Object assign(String path, Object value) throws ReflectiveOperationException {
        int dot = path.lastIndexOf('.');
        Object owner = find(path.substring(0, dot));
        String name = path.substring(dot + 1);
        if (owner.getClass().isArray()) {
            Class<?> type = owner.getClass().getComponentType();
            Array.set(owner, Integer.parseInt(name), convert(value, type, false));
            return null;
        }
        Field field = kinds(owner).get(0).getDeclaredField(name);
        field.setAccessible(true);
        field.set(owner, convert(value, field.getType(), false));
        return null;
    }

    private static Object invoke(String path, List<Object> given)
        throws ReflectiveOperationException {
        if (path.equals("gamespec.grid")) {
            return grid((Integer) given.get(0), (Integer) given.get(1), given.get(2));
        }
        if (path.equals("gamespec.assign")) {
            return assign((String) given.get(0), given.get(1));
        }
        if (path.equals("gamespec.list")) {
            List<Object> items = new ArrayList<>();
            for (Object item : given) {
                items.add(convert(item, Object.class, false));
            }
            return items;
        }
        int dot = path.lastIndexOf('.');
        Object owner = find(dot < 0 ? path : path.substring(0, dot));
        if (dot < 0) {
            return Class.forName(((Class<?>) owner).getName(), true, project);
        }
        for (Executable member : executables(owner)) {
            if (
                name(member).equals(path.substring(dot + 1)) &&
                member.getParameterCount() == given.size()
            ) {
                Object[] values = new Object[given.size()];
                for (int at = 0; at < values.length; at++) {
                    values[at] = convert(given.get(at), member.getParameterTypes()[at], true);
                }
                if (!Arrays.asList(values).contains(UNFIT)) {
                    member.setAccessible(true);
                    return member instanceof Method
                        ? ((Method) member).invoke(owner, values)
                        : ((Constructor<?>) member).newInstance(values);
                }
            }
        }
        throw new NoSuchMethodException(path + " takes no " + given);
    }

    private static Object call(String path, List<Object> given, String name) throws Exception {
        results.remove(name);
        printed.reset();
        String raised = null;
        boolean isDeliberate = false;
        try {
            Object result = unwrapped(invoke(path, given));
            results.put(name, result);
            if (name.equals("result") && result != null) {
                List<Object> parts = new ArrayList<>(Arrays.asList(result));
                parts.addAll(children(result).values());
                Object game = results.get("game");
                parts.removeIf(
                    it ->
                        it == null ||
                        it.getClass() != game.getClass() ||
                        (it.getClass().isArray() && Array.getLength(it) != Array.getLength(game))
                );
                results.put("game", parts.isEmpty() ? game : parts.get(0));
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            Throwable error =
                failure instanceof InvocationTargetException ? failure.getCause() : failure;
            StackTraceElement[] trace = error.getStackTrace();
            boolean isSlip =
                error instanceof NullPointerException ||
                error instanceof ArithmeticException ||
                error instanceof ClassCastException ||
                error instanceof VirtualMachineError ||
                (error instanceof ArrayIndexOutOfBoundsException &&
                    String.valueOf(error.getMessage()).matches(
                        "Index .* for length.*|-?\\d+|null"
                    ));
            isDeliberate =
                error != failure &&
                !isSlip &&
                trace.length > 0 &&
                !trace[0].getClassName().matches("(java|jdk|sun)\\..*");
            raised =
                error +
                Arrays.stream(trace)
                    .filter(it -> !it.getClassName().matches("(java|jdk|sun)\\..*|GamespecHost"))
                    .limit(isDeliberate ? 0 : 5)
                    .map(it -> "\n  at " + it)
                    .collect(Collectors.joining());
        }
        return object(
            "printed",
            printed.toString("UTF-8"),
            "raised",
            raised,
            "is_deliberate",
            isDeliberate
        );
    }
}
