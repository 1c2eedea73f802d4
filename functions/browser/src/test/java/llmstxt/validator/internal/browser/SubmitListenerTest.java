package llmstxt.validator.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmitListenerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
              e => { e.preventDefault(); e.respondWith(find()) }                   | answers
              function (e) { e.preventDefault(); e.respondWith?.(find()) }         | answers
              async e => { const p = (async () => await find())(); e.respondWith(p) } | answers
              async (e) => { e.preventDefault(); await find(); e.respondWith(1) }  | cancels
              e => { e.preventDefault(); /* e.respondWith(x) */ }                  | cancels
              e => { e.preventDefault(); log('e.respondWith(x)') }                 | cancels
              function onsubmit(event) { return false }                            | cancels
              function (e) { return this.l[e.type](e) }                            | hides
              function () { return run.apply(this, arguments) }                    | hides
              function () { [native code] }                                        | hides
              (...all) => run(...all)                                              | hides
              ({ target }) => show(target)                                         | hides
              () => show(event)                                                    | hides
          () => { this.root.addEventListener('submit', this.later) }           | hides
              e => { if (!e.target.id) return; count({ e: e.target.id }) }         | observes
              function count() { sent++ }                                          | observes
          """)
  void aListenerIsJudgedByItsOwnText(String source, String expected) {
    SubmitListener listener = SubmitListener.of(source, true);
    assertThat(
            listener.answers()
                ? "answers"
                : listener.passesEventOn()
                    ? "hides"
                    : listener.mayCancel() ? "cancels" : "observes")
        .isEqualTo(expected);
  }
}
