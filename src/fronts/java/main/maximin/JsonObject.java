package maximin;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** One object of an answer. A field that is null counts as absent. */
record JsonObject(Map<String, Object> fields) {
  /** Null if absent. */
  JsonObject object(String name) {
    return (JsonObject) fields.get(name);
  }

  /** Null if absent. */
  String string(String name) {
    return (String) fields.get(name);
  }

  List<?> list(String name) {
    return (List<?>) fields.get(name);
  }

  boolean isTrue(String name) {
    return Boolean.TRUE.equals(fields.get(name));
  }

  boolean isFalse(String name) {
    return Boolean.FALSE.equals(fields.get(name));
  }

  OptionalDouble number(String name) {
    return fields.get(name) instanceof Double number ? OptionalDouble.of(number) : OptionalDouble.empty();
  }

  OptionalLong whole(String name) {
    return fields.get(name) instanceof Double number ? OptionalLong.of(number.longValue()) : OptionalLong.empty();
  }

  /** Empty if absent. */
  List<JsonObject> objects(String name) {
    return list(name) == null ? List.of() : list(name).stream().map(JsonObject.class::cast).toList();
  }

  /** The constant whose name, in lower case, is the field's text. */
  <E extends Enum<E>> Optional<E> constant(String name, Class<E> type) {
    return Optional.ofNullable(string(name)).map(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT)));
  }
}
