package maximin;

import java.util.List;

/** No answer can be proven, because of rules text that is not understood. {@link Query#strict} is one way on. */
public final class UnreadTextException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final transient List<UnreadLine> lines;

  UnreadTextException(String message, List<UnreadLine> lines) {
    super(message);
    this.lines = lines;
  }

  /**
   * Gives the text at fault.
   *
   * @return at least one line, but none in a serialised copy
   */
  public List<UnreadLine> lines() {
    return lines == null ? List.of() : lines;
  }
}
