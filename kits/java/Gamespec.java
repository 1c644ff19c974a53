import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Connects a Java engine to gamespec.
 *
 * <p>{@link Game} speaks the protocol for any game; {@link Mancala} adds board layouts and pit
 * numbering. Neither knows a rule: what the engine does not track is not reported.
 */
public final class Gamespec {
    private Gamespec() {}

    public interface Call<A, R> { R call(A a) throws Exception; }
    public interface Call2<A, B, R> { R call(A a, B b) throws Exception; }
    /** Plays a move, and returns false or 0 to refuse it. */
    public interface Play<G, P, M> { Object call(G game, P player, M move) throws Exception; }
    public interface Move<G, P, M> { void call(G game, P player, M move) throws Exception; }

    /** Throw this to report that the engine refused a move or a start. */
    public static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;
        public Refused(String why) { super(why == null ? "" : why); }
    }

    /** Throw this with the name of a start option that the engine lacks. */
    public static final class Unsupported extends RuntimeException {
        private static final long serialVersionUID = 1;
        public Unsupported(String what) { super(what); }
    }

    /** The rule options of the run. */
    public static final Map<String, Object> RULES = new LinkedHashMap<>();

    /** What a reference says about a move while it makes it. Go on with what a decision returns. */
    public static final class Trace {
        private static final int MOST_EVENTS = 2000; // an overridden decision may make a loop endless
        private static final List<Object> EVENTS = new ArrayList<>();
        private static List<Object> overrides;

        private Trace() {}

        /** Notes a flag, a whole number or a word. Null takes it back. */
        public static void fact(String name, Object value) { add("fact", name, value); }
        public static boolean decide(String name, boolean verdict) { return (Boolean) add("decide", name, verdict); }
        public static int number(String name, int number) { return ((Number) add("decide", name, number)).intValue(); }
        public static String word(String name, String word) { return String.valueOf(add("decide", name, word)); }
        /** A decision that refuses the move when it is false. */
        public static void require(String name, boolean verdict, String reason) { if (!decide(name, verdict)) throw new Refused(reason); }
        /** A sentence about the move, for the page. */
        public static void tell(String caption) { add("tell", caption, null); }

        private static Object add(String kind, String name, Object value) {
            if (overrides == null) return value;
            if (EVENTS.size() >= MOST_EVENTS) throw new IllegalStateException("the trace has over " + MOST_EVENTS + " events");
            List<Object> here = Arrays.asList(EVENTS.size(), name);
            EVENTS.add(map(kind, Arrays.asList(name, value)));
            for (Object override : overrides) {
                if (items(override).subList(0, 2).equals(here)) return items(override).get(2);
            }
            return value;
        }
    }

    private static boolean accepts(Object result) {
        if (result instanceof Boolean) return (Boolean) result;
        if (result instanceof Number) return ((Number) result).doubleValue() != 0;
        throw new IllegalStateException("a move returned " + result + ": the adapter must turn that into true or false");
    }

    /** For an engine with a validator, to be asked before each move. */
    public static <G, P, M> Play<G, P, M> refusedUnless(Play<G, P, M> isValid, Move<G, P, M> play) {
        return (game, player, move) -> {
            if (!accepts(isValid.call(game, player, move))) return false;
            play.call(game, player, move);
            return true;
        };
    }

    /** For an engine that refuses with one kind of exception. Any other is a crash. */
    public static <G, P, M> Play<G, P, M> refusedIfThrows(Class<? extends Throwable> signal, Move<G, P, M> play) {
        return (game, player, move) -> {
            try {
                play.call(game, player, move);
                return true;
            } catch (Exception | AssertionError error) {
                if (signal.isInstance(error)) throw new Refused(error.getMessage());
                throw error;
            }
        };
    }

    /** Reads a field, even a private one. */
    @SuppressWarnings("unchecked")
    public static <T> T get(Object owner, String name) throws ReflectiveOperationException {
        return (T) field(owner, name).get(owner);
    }

    /** Writes fields, even private ones, given as name, value, name, value... Returns the owner. */
    public static <T> T put(T owner, Object... fields) throws ReflectiveOperationException {
        for (int i = 0; i < fields.length; i += 2) {
            Field field = field(owner, (String) fields[i]);
            field.set(owner, fitted(fields[i + 1], field.getType()));
        }
        return owner;
    }

    /** An int[] as a list, or as an array of another kind of number, if the field is one. */
    private static Object fitted(Object value, Class<?> type) {
        if (!(value instanceof int[]) || type.isInstance(value)) return value;
        if (!type.isArray()) return items(value);
        int[] numbers = (int[]) value;
        Object array = Array.newInstance(type.getComponentType(), numbers.length);
        for (int i = 0; i < numbers.length; i++) {
            if (type == byte[].class) Array.setByte(array, i, (byte) numbers[i]);
            else if (type == short[].class) Array.setShort(array, i, (short) numbers[i]);
            else Array.set(array, i, numbers[i]);
        }
        return array;
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.getName().equals(name)) continue;
                field.setAccessible(true);
                return field;
            }
        }
        throw new NoSuchFieldException(owner.getClass().getName() + " has no field " + name);
    }

    /** A JSON object, given as key, value, key, value... */
    public static Map<String, Object> map(Object... entries) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < entries.length; i += 2) map.put((String) entries[i], entries[i + 1]);
        return map;
    }

    /** Reads a JSON object. Its values are maps, lists, strings, integers, booleans or null. */
    @SuppressWarnings("unchecked")
    public static Map<String, Object> parse(String json) {
        return (Map<String, Object>) new Json(json).value();
    }

    /** An adapter for any game. {@code start} and {@code set} return a new game. */
    public static final class Game<G> {
        private final List<String> ops = new ArrayList<>();
        private Call<Map<String, Object>, G> start;
        private Call<Map<String, Object>, G> set;
        private Play<G, String, Object> play;
        private Call<G, Map<String, Object>> state;
        private Call<G, Object> moves;
        private Call<G, Object> choose;
        private String schema;
        private G game;

        /** For a reference: the file that describes its game. */
        public Game<G> schema(String file) { schema = file; return this; }
        public Game<G> start(Call<Map<String, Object>, G> call) { start = call; return offer("start"); }
        public Game<G> set(Call<Map<String, Object>, G> call) { set = call; return offer("set"); }
        public Game<G> play(Play<G, String, Object> call) { play = call; return offer("move"); }
        public Game<G> moves(Call<G, Object> call) { moves = call; return offer("moves"); }
        public Game<G> choose(Call<G, Object> call) { choose = call; return offer("choose"); }
        public Game<G> state(Call<G, Map<String, Object>> call) { state = call; return this; }
        private Game<G> offer(String op) { ops.add(op); return this; }

        /** Answers requests until the run ends. */
        public void serve() {
            // The protocol gets the real streams. The engine reads nothing and prints to the log.
            System.setIn(new ByteArrayInputStream(new byte[0]));
            System.setOut(System.err);
            Thread main = Thread.currentThread();
            Runtime.getRuntime().addShutdownHook(new Thread() {
                @Override public void run() { System.err.println("the engine was ended" + places(main.getStackTrace())); }
            });
            try (OutputStream replies = new FileOutputStream(FileDescriptor.out);
                 BufferedReader requests = new BufferedReader(
                     new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8))) {
                for (String line; (line = requests.readLine()) != null; ) {
                    replies.write(reply(parse(line)).concat("\n").getBytes(StandardCharsets.UTF_8));
                }
            } catch (IOException error) {
                error.printStackTrace();
            }
            Runtime.getRuntime().halt(0); // without waiting for threads that the engine left running
        }

        private String reply(Map<String, Object> request) {
            Map<String, Object> reply = map("id", request.get("id"));
            Trace.EVENTS.clear();
            Trace.overrides = request.containsKey("overrides") ? items(request.get("overrides")) : null;
            if (Trace.overrides != null) reply.put("trace", Trace.EVENTS);
            try {
                reply.putAll(answer(request));
            } catch (Refused why) {
                reply.putAll(map("legal", false, "message", why.getMessage()));
            } catch (Unsupported what) {
                reply.put("unsupported", what.getMessage());
            } catch (Throwable error) {
                Throwable cause = error.getMessage() == null && error.getCause() != null ? error.getCause() : error;
                reply.put("error", cause + places(cause.getStackTrace()));
            }
            return Json.write(new StringBuilder(), reply).toString();
        }

        @SuppressWarnings("unchecked")
        private Map<String, Object> answer(Map<String, Object> request) throws Exception {
            String op = (String) request.get("op");
            if (op.equals("hello")) {
                RULES.putAll((Map<String, Object>) request.getOrDefault("options", map()));
                if (schema == null) return map("protocol", 1, "ops", ops);
                return map("protocol", 1, "ops", ops, "schema", new String(Files.readAllBytes(Paths.get(schema)), StandardCharsets.UTF_8));
            }
            if (!ops.contains(op)) throw new Unsupported(op);
            if (op.equals("moves")) return map("moves", moves.call(game));
            if (op.equals("choose")) return map("move", choose.call(game));
            Map<String, Object> reply = map();
            if (op.equals("start")) game = start.call((Map<String, Object>) request.get("options"));
            if (op.equals("set")) game = set.call((Map<String, Object>) request.get("state"));
            try {
                if (op.equals("move")) reply.put("legal", accepts(play.call(game, (String) request.get("by"), request.get("move"))));
            } catch (Refused why) {
                reply = map("legal", false, "message", why.getMessage());
            }
            reply.put("state", state.call(game));
            return reply;
        }
    }

    /** The engine's own lines in a stack trace, innermost first. */
    private static String places(StackTraceElement[] trace) {
        StringBuilder text = new StringBuilder();
        int shown = 0;
        for (StackTraceElement frame : trace) {
            if (frame.getLineNumber() < 0 || frame.getClassName().matches("(java|jdk|sun)\\..*|Gamespec(\\$.*)?")) continue;
            if (shown++ < 5) text.append("\n  at " + frame.getFileName() + ":" + frame.getLineNumber() + " in " + frame.getMethodName());
        }
        return text.toString();
    }

    // A layout names the engine's cells in order: s1 to s6 are south's pits in sowing order and
    // S its store, likewise for north. Slashes only help the eye.
    // These are written for six pits, and stretch or shrink to fit the pit numbers.
    public static final String STORES_6_13 = "s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6 N";
    public static final String STORES_0_7 = "N s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6";
    public static final String STORES_6_13_DOWNWARDS = "s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1 S";
    public static final String STORES_0_7_DOWNWARDS = "S s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1";
    public static final String ROWS_STORE_FIRST = "S s6 s5 s4 s3 s2 s1 / N n6 n5 n4 n3 n2 n1";

    /** The cells that {@code set} receives, as two rows of equal length. */
    public static int[][] rows(int[] board) {
        int half = board.length / 2;
        return new int[][] {Arrays.copyOfRange(board, 0, half), Arrays.copyOfRange(board, half, board.length)};
    }

    /** An adapter for a Mancala engine {@code G}, whose players are of type {@code P}. */
    public static final class Mancala<G, P> {
        private static final String[] SIDES = {"south", "north"};
        private final Game<G> adapter = new Game<>();
        private final int count; // of pits a side
        private final List<String> order;
        private final List<String> names;
        private final List<P> players = new ArrayList<>();
        private final int[] first = new int[2];
        private final int[] step = new int[2];
        private Call<G, Object> board;
        private Call<G, Object> turn;
        private Call<G, Object> winner;
        private Object draw;

        /**
         * {@code pits} is what the engine calls its pits in sowing order: "1-6", "0-5" or "6-1" for
         * both sides, or south's and then north's, as in "0-5 7-12". It also says how many there
         * are, from 3 to 12: "1-7" is seven a side.
         */
        public Mancala(String layout, String pits, P south, P north) {
            String[] ends = pits.split("[ -]");
            int[] counts = new int[2];
            for (int seat = 0; seat < 2 && pits.matches("\\d+-\\d+( \\d+-\\d+)?"); seat++) {
                int at = seat == 0 ? 0 : ends.length - 2;
                first[seat] = Integer.parseInt(ends[at]);
                step[seat] = Integer.parseInt(ends[at + 1]) > first[seat] ? 1 : -1;
                counts[seat] = pitOf(seat, Integer.parseInt(ends[at + 1]));
            }
            count = counts[0];
            if (count < 3 || count > 12 || count != counts[1]) {
                throw new IllegalArgumentException("the pit numbers \"" + pits + "\" must look like \"1-6\" or \"0-5 7-12\"");
            }
            order = stretched(STORES_6_13);
            names = stretched(layout);
            if (names.size() != order.size() || !names.containsAll(order)) {
                throw new IllegalArgumentException("the layout \"" + layout + "\" must name each of " + String.join(" ", order) + " once");
            }
            players.add(south);
            players.add(north);
        }

        /** The layout's names, with each run of six pits, up or down, as a run of {@code count}. */
        private List<String> stretched(String layout) {
            if (!layout.contains("7")) { // or else it is spelled out for a longer row
                for (char side : "sn".toCharArray()) {
                    layout = layout.replace(run(side, 6, true), run(side, count, true)).replace(run(side, 6, false), run(side, count, false));
                }
            }
            return Arrays.asList(layout.trim().split("[ /]+"));
        }

        private static String run(char side, int length, boolean up) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < length; i++) text.append(' ').append(side).append(up ? i + 1 : length - i);
            return text.substring(1);
        }

        /** From the seeds per pit and the first player, a new game. */
        public Mancala<G, P> start(Call2<Integer, P, G> call) {
            adapter.start(options -> call.call((Integer) options.get("seeds"), players.get(seat(options.get("first")))));
            return this;
        }

        /** From the cells in the layout's order and the player to move, a new game. */
        public Mancala<G, P> set(Call2<int[], P, G> call) {
            adapter.set(state -> {
                for (String side : SIDES) {
                    int length = flat(state.get(side)).size();
                    if (length != count) throw new IllegalStateException("the rules have " + length + " pits a side, but the adapter's pit numbers have " + count);
                }
                List<Object> seeds = flat(Arrays.asList(state.get("south"), state.get("south_store"), state.get("north"), state.get("north_store")));
                int[] cells = new int[names.size()];
                for (int i = 0; i < cells.length; i++) cells[i] = (Integer) seeds.get(order.indexOf(names.get(i)));
                return call.call(cells, players.get(seat(state.get("turn"))));
            });
            return this;
        }

        public Mancala<G, P> play(Play<G, P, Integer> call) {
            adapter.play((game, by, pit) -> call.call(game, players.get(seat(by)), enginePit(seat(by), (Number) pit)));
            return this;
        }

        /** The cells in the layout's order, in arrays or collections, nested or not. */
        public Mancala<G, P> board(Call<G, Object> call) { board = call; return this; }

        public Mancala<G, P> turn(Call<G, Object> call) { turn = call; return this; }

        /** A result that is neither a player nor {@code drawn} means that the game goes on. */
        public Mancala<G, P> winner(Call<G, Object> call, Object drawn) { winner = call; draw = drawn; return this; }

        public Mancala<G, P> moves(Call<G, Object> call) {
            adapter.moves(game -> {
                List<Integer> pits = new ArrayList<>();
                for (Object number : flat(call.call(game))) pits.add(ourPit(game, ((Number) number).intValue()));
                return pits;
            });
            return this;
        }

        public Mancala<G, P> choose(Call<G, Integer> call) {
            adapter.choose(game -> ourPit(game, call.call(game)));
            return this;
        }

        /** Answers requests until the run ends. */
        public void serve() { adapter.state(this::read).serve(); }

        private Map<String, Object> read(G game) throws Exception {
            Map<String, Object> state = map();
            if (winner != null) {
                Object result = winner.call(game); // first, because some engines sweep the board when asked
                state.put("winner", Objects.equals(result, draw) ? "draw" : sideOf(result));
            }
            if (turn != null) state.put("turn", state.get("winner") == null ? sideOf(turn.call(game)) : null);
            List<Object> cells = flat(board.call(game));
            if (cells.size() != names.size()) throw new IllegalStateException("the board has " + cells.size() + " cells, not " + names.size() + ": " + cells);
            List<Object> seeds = new ArrayList<>();
            for (String name : order) seeds.add(cells.get(names.indexOf(name)));
            state.putAll(map("south", seeds.subList(0, count), "south_store", seeds.get(count)));
            state.putAll(map("north", seeds.subList(count + 1, 2 * count + 1), "north_store", seeds.get(2 * count + 1)));
            return state;
        }

        private int enginePit(int seat, Number asked) {
            int pit = (int) Math.max(-1e6, Math.min(1e6, asked.doubleValue())); // a huge one must not wrap round
            int number = first[seat] + (pit - 1) * step[seat];
            // A pit that does not exist must not turn into one of the other side's.
            while ((pit < 1 || pit > count) && (isPit(0, number) || isPit(1, number))) number += pit > count ? step[seat] : -step[seat];
            return number;
        }

        private int ourPit(G game, int number) throws Exception {
            if (turn == null && first[0] != first[1]) throw new Unsupported("turn");
            return pitOf(turn == null ? 0 : seat(sideOf(turn.call(game))), number);
        }

        private int pitOf(int seat, int number) { return (number - first[seat]) * step[seat] + 1; }
        private boolean isPit(int seat, int number) { return pitOf(seat, number) >= 1 && pitOf(seat, number) <= count; }
        private String sideOf(Object player) { return players.contains(player) ? SIDES[players.indexOf(player)] : null; }
        private static int seat(Object side) { return "north".equals(side) ? 1 : 0; }
    }

    /** The items of an array or collection, or null for anything else. */
    private static List<Object> items(Object value) {
        if (value instanceof Collection) return new ArrayList<>((Collection<?>) value);
        if (value == null || !value.getClass().isArray()) return null;
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
        return items;
    }

    private static List<Object> flat(Object value) {
        List<Object> leaves = new ArrayList<>();
        List<Object> items = items(value);
        if (items == null) leaves.add(value);
        else for (Object item : items) leaves.addAll(flat(item));
        return leaves;
    }

    /** Just enough JSON. The input comes from gamespec, so it is well formed. */
    private static final class Json {
        private final String text;
        private int at;

        Json(String text) { this.text = text; }

        Object value() {
            char opening = next();
            int begin = at++;
            if (opening == '"') return string();
            if (opening == '[' || opening == '{') {
                List<Object> items = new ArrayList<>();
                while (next() != ']' && next() != '}') items.add(value());
                at++;
                return opening == '[' ? items : map(items.toArray());
            }
            while (",]} \r\n".indexOf(text.charAt(at)) < 0) at++;
            String word = text.substring(begin, at);
            if (word.equals("null")) return null;
            if (Character.isLetter(opening)) return Boolean.valueOf(word);
            double number = Double.parseDouble(word);
            if (number == (int) number) return (int) number;
            return new java.math.BigDecimal(word);
        }

        private char next() {
            while (",: \t\r\n".indexOf(text.charAt(at)) >= 0) at++;
            return text.charAt(at);
        }

        private String string() {
            StringBuilder out = new StringBuilder();
            for (char c; (c = text.charAt(at++)) != '"'; ) {
                if (c != '\\') out.append(c);
                else if ((c = text.charAt(at++)) == 'u') out.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
                else out.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(c)));
            }
            return out.toString();
        }

        static StringBuilder write(StringBuilder out, Object value) {
            if (value == null || value instanceof Number || value instanceof Boolean) return out.append(value);
            String comma = "";
            if (value instanceof Map) {
                out.append('{');
                for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                    write(write(out.append(comma), String.valueOf(entry.getKey())).append(':'), entry.getValue());
                    comma = ",";
                }
                return out.append('}');
            }
            List<Object> items = items(value);
            if (items != null) {
                out.append('[');
                for (Object item : items) {
                    write(out.append(comma), item);
                    comma = ",";
                }
                return out.append(']');
            }
            out.append('"');
            for (char c : value.toString().toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') out.append(String.format("\\u%04x", (int) c));
                else out.append(c);
            }
            return out.append('"');
        }
    }
}
