package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Dynalite;
import llmstxt.validator.testkit.Site;

/** CPU time of the packaged functions under the Runtime Interface Client. */
final class ColdStartBenchmark {
  private static final int RUNS = 7;

  private ColdStartBenchmark() {}

  static void run() throws Exception {
    Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "bench");
    Path card = PackagedFunction.unpack("CardFunction", folder);
    Path validate = PackagedFunction.unpack("ValidateFunction", folder);
    double[][] times = new double[5][RUNS];
    try (Dynalite dynalite = new Dynalite();
        Site site = new Site().withDocs()) {
      Map<String, String> environment = PackagedFunction.environment(dynalite.endpoint());
      Supplier<Call> uncached =
          () -> new Call("GET", "/api/validate").query("url", site.url("/?" + UUID.randomUUID()));
      Map<String, String> snapStart = new HashMap<>(environment);
      snapStart.put("AWS_LAMBDA_INITIALIZATION_TYPE", "snap-start");
      for (int run = 0; run < RUNS; run++) {
        times[0][run] =
            toFirstAnswer(
                new PackagedFunction(card, Loopback.Hello.class.getName(), environment),
                uncached.get());
        times[1][run] =
            toFirstAnswer(
                new PackagedFunction(card, Template.handlerClass("CardFunction"), environment),
                uncached.get());
        times[2][run] =
            toFirstAnswer(
                new PackagedFunction(validate, Loopback.Validate.class.getName(), environment),
                uncached.get());
        try (PackagedFunction primed =
            new PackagedFunction(validate, Loopback.Validate.class.getName(), snapStart)
                .awaitReady()) {
          Site.pause(Duration.ofMillis(300));
          double[] requests = new double[12];
          for (int i = 0; i < requests.length; i++) {
            double before = cpu(primed);
            assertThat(primed.invoke(uncached.get()).body()).contains("\"score\":100");
            requests[i] = cpu(primed) - before;
          }
          times[3][run] = requests[0];
          times[4][run] = Benchmarks.median(Arrays.copyOfRange(requests, 3, requests.length));
        }
      }
    }
    double[] medians = Stream.of(times).mapToDouble(Benchmarks::median).toArray();
    Benchmarks.print(
        "The card, from start to first answer",
        "A hello-world stream handler",
        medians[1],
        medians[0],
        "ms of CPU",
        "at most 1.5");
    Benchmarks.print(
        "Validate, without a snapshot",
        "The same",
        medians[2],
        medians[0],
        "ms of CPU",
        "at most 13");
    Benchmarks.print(
        "Validate's first request after priming",
        "A warm one",
        medians[3],
        medians[4],
        "ms of CPU",
        "at most 2");
  }

  private static double toFirstAnswer(PackagedFunction function, Call call) throws Exception {
    try (function) {
      assertThat(function.invoke(call).status()).isIn(0, 200);
      return cpu(function);
    }
  }

  /** From the scheduler's count for each thread, which is finer than the process's 10 ms ticks. */
  private static double cpu(PackagedFunction function) throws IOException {
    long nanos = 0;
    for (File thread : new File("/proc/" + function.process().pid() + "/task").listFiles()) {
      nanos +=
          Long.parseLong(
              Files.readString(thread.toPath().resolve("schedstat")).replaceFirst("(?s) .*", ""));
    }
    return nanos / 1e6;
  }
}
