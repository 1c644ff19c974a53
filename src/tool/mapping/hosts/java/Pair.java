package javafx.util;

import java.util.AbstractMap;

/** Stands in for JavaFX's pair, which came with Java 8 and so is used without any window. */
@SuppressWarnings("serial")
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
