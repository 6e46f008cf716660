package maximin;

import java.math.BigDecimal;
import java.util.Map;

/** Writes a request. It stands in for a JSON library, so that the jar adds no dependency to an engine. */
final class JsonWriter {
  private static final int USUAL_LENGTH = 1536;

  private final StringBuilder text = new StringBuilder(USUAL_LENGTH);
  private boolean afterValue;

  /** Opens an object or an array. */
  JsonWriter begin(char bracket) {
    next().append(bracket);
    afterValue = false;
    return this;
  }

  JsonWriter end(char bracket) {
    text.append(bracket);
    afterValue = true;
    return this;
  }

  /** The name is one of the contract's, and so needs no escapes. */
  JsonWriter key(String name) {
    next().append('"').append(name).append("\":");
    afterValue = false;
    return this;
  }

  JsonWriter value(long number) {
    next().append(number);
    return this;
  }

  JsonWriter value(boolean flag) {
    next().append(flag);
    return this;
  }

  JsonWriter value(String string) {
    next().append('"');
    for (int i = 0; i < string.length(); i++) {
      char letter = string.charAt(i);
      if (letter < ' ') {
        text.append(String.format("\\u%04x", (int) letter));
      } else if (letter == '"' || letter == '\\') {
        text.append('\\').append(letter);
      } else {
        text.append(letter);
      }
    }
    text.append('"');
    return this;
  }

  JsonWriter values(Iterable<String> strings) {
    begin('[');
    for (String string : strings) {
      value(string);
    }
    return end(']');
  }

  /** An object whose names are the caller's. */
  JsonWriter counts(Map<String, Integer> counts) {
    begin('{');
    counts.forEach((name, count) -> value(name).text.append(':').append((int) count));
    return end('}');
  }

  /** Rounds to the contract's three decimals. What is no such number goes as text, for the codec to refuse. */
  JsonWriter points(double points) {
    final double largest = 1e12;
    if (!(Math.abs(points) <= largest)) {
      return value(Double.toString(points));
    }
    long thousandths = Math.round(points * 1000);
    if (thousandths % 1000 == 0) {
      return value(thousandths / 1000);
    }
    next().append(BigDecimal.valueOf(thousandths, 3).toPlainString());
    return this;
  }

  int length() {
    return text.length();
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private StringBuilder next() {
    if (afterValue) {
      text.append(',');
    }
    afterValue = true;
    return text;
  }
}
