package javafx.util;

import java.util.AbstractMap.SimpleImmutableEntry;

/** LeetCode gives every solution this class of JavaFX, which a plain JDK lacks. */
public class Pair<K, V> extends SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own, the two hashes xor-ed, would send every (n, n) to one bucket. */
    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }
}
