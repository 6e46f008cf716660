package maximin;

import java.util.List;

/** No answer can be proven, because of rules text that is not understood. {@link Query#strict} is one way on. */
public final class UnreadTextException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The lines, as an array so that they can be serialised. */
  private final UnreadLine[] lines;

  UnreadTextException(String message, List<UnreadLine> lines) {
    super(message);
    this.lines = lines.toArray(UnreadLine[]::new);
  }

  /**
   * Gives the text at fault.
   *
   * @return at least one line
   */
  public List<UnreadLine> lines() {
    return List.of(lines);
  }
}
