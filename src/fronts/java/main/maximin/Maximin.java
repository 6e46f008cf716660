package maximin;

import java.util.List;

/** What needs no {@link Solver}: requests in JSON, the keywords and the version. Any thread may call these. */
public final class Maximin {
  private Maximin() {}

  /**
   * Answers any request of the JSON contract: explanations, rankings, boards as text and the other games.
   *
   * @param request one JSON object
   * @return its answer, on one line
   * @throws IllegalArgumentException if the request is refused
   */
  public static String answer(String request) {
    String answer = Native.answer(request);
    // Only the few answers that have these letters anywhere are worth reading.
    if (answer.contains("\"error\":")) {
      JsonObject error = JsonReader.read(answer).object("error");
      if (error != null) {
        throw new IllegalArgumentException(error.string("message"));
      }
    }
    return answer;
  }

  /**
   * Tells whether a creature may be sent with a keyword: because it is modelled, or because it has no effect on combat.
   * It costs a small solve.
   *
   * @param keyword as printed, in any case, such as {@code "first strike"} or {@code "protection from red"}
   * @return false if a solve would refuse it
   */
  public static boolean acceptsKeyword(String keyword) {
    JsonWriter request = new JsonWriter().begin('{').key("game").value("block");
    request.key("attackers").begin('[').begin('{').key("power").value(1).key("toughness").value(1);
    request.key("keywords").values(List.of(keyword)).end('}').end(']');
    request.key("defenders").begin('[').end(']').end('}');
    return JsonReader.read(Native.answer(request.toString())).object("error") == null;
  }

  /**
   * Asks the native library for its version. Call it at start-up to learn early whether the library loads.
   *
   * @return the version, such as {@code "1.0.0"}
   */
  public static String version() {
    return Native.version();
  }
}
