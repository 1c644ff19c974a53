package android.util;

/** Stands in for Android's log, which the rules of an app often write to. */
public final class Log {
    private Log() {}

    public static void d(Object... any) {}

    public static void e(Object... any) {}

    public static void i(Object... any) {}

    public static void v(Object... any) {}

    public static void w(Object... any) {}
}
