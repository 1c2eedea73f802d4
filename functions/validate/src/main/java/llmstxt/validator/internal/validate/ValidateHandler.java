package llmstxt.validator.internal.validate;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.aws.Deployment;
import llmstxt.validator.internal.aws.Priming;
import llmstxt.validator.internal.http.GatewayHandler;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.http.GatewayResponse;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.render.BriefReport;
import llmstxt.validator.internal.render.CompactReport;
import llmstxt.validator.internal.render.Csv;
import llmstxt.validator.internal.render.MarkdownReport;
import llmstxt.validator.internal.render.SarifReport;
import llmstxt.validator.internal.service.Inputs;
import llmstxt.validator.internal.service.LimitReached;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Report;

/** {@code /api/validate}, {@code /api/starter} and {@code /api/page}. */
public class ValidateHandler extends GatewayHandler {
  private static final List<String> FORMATS = List.of("json", "markdown", "brief", "sarif", "csv");

  private final Service service;

  /** As Lambda creates it. */
  public ValidateHandler() {
    this(Deployment.service());
    prime();
  }

  public ValidateHandler(Service service) {
    super(List.of("GET", "POST"), service.log());
    this.service = service;
  }

  public static void prime() {
    Priming.register(
        ValidateHandler::new,
        url ->
            Priming.event("GET", "/api/validate")
                .set("queryStringParameters", Json.object().put("url", url)));
  }

  @Override
  protected GatewayResponse answer(GatewayRequest request) {
    try {
      String url = Inputs.text(request.query(), "url");
      Options options = Inputs.options(request.query(), Options.DEFAULTS);
      if (request.path().endsWith("/starter")) {
        return GatewayResponse.json(200, service.starter(request, url, options));
      }
      if (request.path().endsWith("/page")) {
        String file = Inputs.text(request.query(), "file");
        return GatewayResponse.json(200, service.page(request, url, file, options));
      }
      String format = Inputs.choice(request.query(), "format", FORMATS);
      Options view = format.equals("csv") ? options.fullDetail(true) : options;
      String since = Inputs.text(request.query(), "since");
      return render(
          since.isEmpty() ? check(request, url, view) : compare(request, url, view, since),
          format,
          options.allPlaces());
    } catch (InvalidInputException e) {
      return GatewayResponse.problem(
          switch (e.code()) {
            case "draft-too-large" -> 413;
            case "report-unavailable" -> 503;
            default -> 400;
          },
          e.code(),
          e.getMessage());
    } catch (LimitReached e) {
      return GatewayResponse.problem(429, e.code(), e.getMessage()).retryAfter(e.retryAfter());
    }
  }

  private Report check(GatewayRequest request, String url, Options options) {
    String next = Inputs.text(request.query(), "next");
    String self = Inputs.text(request.query(), "report");
    if (request.method().equals("POST")) {
      return service.validateDraft(request, request.body(), url, options);
    } else if (!next.isEmpty()) {
      return service.resume(request, next, options);
    }
    return self.isEmpty()
        ? service.validate(request, url, options)
        : service.recall(request, self, options);
  }

  /** The earlier report is read first, so that a wrong id costs no crawl. */
  private Report compare(GatewayRequest request, String url, Options view, String since) {
    Report earlier = service.recall(request, since, Options.DEFAULTS.fullDetail(true));
    Report report = Validator.compare(earlier, check(request, url, view.fullDetail(true)));
    return view.fullDetail()
        ? report
        : report.cut(view.allPlaces() ? Limits.OCCURRENCES : Limits.PLACES, false);
  }

  private static GatewayResponse render(Report report, String format, boolean allPlaces) {
    GatewayResponse response = inFormat(report, format, allPlaces);
    if (!fits(response)) {
      return GatewayResponse.problem(
          413,
          "answer-too-large",
          "The report is too large for this service to send as "
              + format
              + ". The command line has no such limit.");
    }
    // Only JSON has a field for it.
    return report.next() == null
        ? response
        : response.with("link", "<" + report.next() + "&format=" + format + ">; rel=\"next\"");
  }

  private static GatewayResponse inFormat(Report report, String format, boolean allPlaces) {
    String file = requireNonNullElse(report.llmsTxt().url(), "llms.txt");
    return switch (format) {
      case "markdown" ->
          GatewayResponse.text(
              200, "text/markdown; charset=utf-8", MarkdownReport.render(report, file, allPlaces));
      case "brief" ->
          GatewayResponse.text(
              200,
              "text/markdown; charset=utf-8",
              BriefReport.render(
                  report,
                  file,
                  address -> address,
                  List.of("check", requireNonNullElse(report.url(), file), "--links", "all")));
      case "sarif" ->
          GatewayResponse.text(
              200, "application/sarif+json", new SarifReport().add(report, file).render());
      case "csv" ->
          GatewayResponse.text(200, "text/csv; charset=utf-8", Csv.ofLinks(report, file))
              .with("content-disposition", "attachment; filename=\"links.csv\"");
      default -> json(report);
    };
  }

  /** The body is JSON inside JSON, so escapes can take a file of 4 MB past Lambda's limit. */
  private static GatewayResponse json(Report report) {
    GatewayResponse whole = GatewayResponse.json(200, report);
    return fits(whole)
        ? whole
        : GatewayResponse.json(
            200, CompactReport.data(report, GatewayResponse.LAMBDA_PAYLOAD_BYTES / 3));
  }

  private static boolean fits(GatewayResponse response) {
    // No character takes more than six bytes.
    return response.body().length() < GatewayResponse.LAMBDA_PAYLOAD_BYTES / 8
        || response.encode().length <= GatewayResponse.LAMBDA_PAYLOAD_BYTES;
  }
}
