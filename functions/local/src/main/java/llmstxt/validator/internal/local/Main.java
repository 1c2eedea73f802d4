package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.text.Product;
import llmstxt.validator.internal.text.Texts;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of llms-txt-validator.jar. */
@Command(
    name = "llms-txt-validator",
    version = "llms.txt Validator " + Product.VERSION,
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    description = "Checks a site's llms.txt, WebMCP tools and A2A agent, and says what to fix.")
public final class Main {
  static final String OWN_FAULT = "The check failed because of a fault in this program: ";

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(Console.system(), arguments));
  }

  /** The value of a mistyped flag may be a secret. */
  private static String cause(CommandLine.ParameterException fault) {
    return fault instanceof CommandLine.UnmatchedArgumentException unmatched
            && unmatched.isUnknownOption()
        ? "Unknown option: " + Texts.quote(unmatched.getUnmatched().get(0).split("=", 2)[0])
        : String.valueOf(fault.getMessage());
  }

  static int run(Console console, String... arguments) {
    int exit =
        new CommandLine(new Main())
            .addSubcommand(new CheckCommand(console))
            .addSubcommand(new StarterCommand(console))
            .addSubcommand(new SplitCommand(console))
            .addSubcommand(new McpCommand(console))
            .addSubcommand(new ServeCommand(console))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setOut(new PrintWriter(console.out(), true, UTF_8))
            .setErr(new PrintWriter(console.err(), true, UTF_8))
            .setParameterExceptionHandler(
                (fault, given) ->
                    console.complain(Exit.WRONG_CALL, cause(fault) + " (see --help)").code())
            .setExecutionExceptionHandler(
                (fault, command, parsed) ->
                    fault instanceof InvalidInputException
                        ? console.complain(Exit.WRONG_CALL, fault.getMessage()).code()
                        : console.complain(Exit.NOT_CHECKED, OWN_FAULT + fault).code())
            .execute(arguments);
    return console.out().checkError()
        ? console
            .complain(
                Exit.WRONG_CALL,
                "Standard output is incomplete: the disk is full, or the pipe was closed.")
            .code()
        : exit;
  }
}
