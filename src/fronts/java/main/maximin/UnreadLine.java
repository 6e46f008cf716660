package maximin;

import java.util.List;

/**
 * A line of rules text that can matter and is not understood.
 *
 * @param card the name of its card
 * @param text the line
 * @param hint how its result can be stated instead; may be empty
 */
public record UnreadLine(String card, String text, String hint) {
  static List<UnreadLine> listIn(JsonObject fields) {
    return fields.objects("unmodelled").stream()
        .map(line -> new UnreadLine(line.string("card"), line.string("text"), line.string("hint"))).toList();
  }
}
