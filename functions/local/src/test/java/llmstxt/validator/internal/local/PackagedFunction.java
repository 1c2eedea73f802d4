package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Dynalite;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;

/** A packaged function under AWS's Runtime Interface Client, with a runtime API on loopback. */
final class PackagedFunction implements AutoCloseable {
  private static final String API = "/2018-06-01/runtime/";
  private static final List<String> CLIENT =
      List.of(
          "com.amazonaws.services.lambda.runtime.api.client.AWSLambda",
          "com.amazonaws.services.lambda.runtime.Context",
          "com.amazonaws.services.lambda.runtime.serialization.PojoSerializer",
          "software.amazon.awssdk.utilslite.SdkInternalThreadLocal");

  private final Site runtime = new Site();
  private final BlockingQueue<byte[]> events = new LinkedBlockingQueue<>();
  private final BlockingQueue<Optional<byte[]>> answers = new LinkedBlockingQueue<>();
  private final CompletableFuture<Boolean> ready = new CompletableFuture<>();
  private final Path log;
  private final Process process;
  private volatile Duration timeLimit = Duration.ofMinutes(2);

  /** Unpacks the function's jar, as Lambda does, and adds the {@link Loopback} handlers. */
  static Path unpack(String function, Path folder) throws IOException {
    Path task = folder.resolve(function);
    try (ZipFile jar = new ZipFile(Template.jar(function).toFile())) {
      for (ZipEntry entry :
          jar.stream()
              .filter(one -> !one.isDirectory() && Files.notExists(task.resolve(one.getName())))
              .toList()) {
        Files.copy(
            jar.getInputStream(entry),
            Files.createDirectories(task.resolve(entry.getName()).getParent())
                .resolve(Path.of(entry.getName()).getFileName()));
      }
    }
    for (Class<?> type : Loopback.class.getNestMembers()) {
      Path file = task.resolve(type.getName().replace('.', '/') + ".class");
      Files.createDirectories(file.getParent());
      Files.copy(
          type.getResourceAsStream(file.getFileName().toString()),
          file,
          StandardCopyOption.REPLACE_EXISTING);
    }
    return task;
  }

  /** The checking functions' variables. Every AWS call goes to {@code aws}, with dummy keys. */
  static Map<String, String> environment(Object aws) {
    return new HashMap<>(
        Map.of(
            "AWS_ENDPOINT_URL",
            aws.toString(),
            "AWS_ACCESS_KEY_ID",
            "dummy",
            "AWS_SECRET_ACCESS_KEY",
            "dummy",
            "TABLE_NAME",
            Dynalite.TABLE,
            "BROWSER_FUNCTION",
            "",
            "CHECKS_PER_CALLER",
            "1000",
            "REQUESTS_PER_HOST",
            "1000000",
            "CRAWLS_PER_DAY",
            "1000",
            "ORIGIN_SECRET",
            "secret",
            "PUBLIC_URL",
            "https://tide.test"));
  }

  PackagedFunction(Path task, String handler, Map<String, String> environment) throws Exception {
    Programs.assume(
        System.getProperty("os.name").equals("Linux"),
        "the Runtime Interface Client runs only on Linux");
    runtime
        .status(API + "restore/next", 200)
        .on(API + "invocation/next", this::next)
        .on(
            "*",
            exchange -> {
              byte[] body = exchange.getRequestBody().readAllBytes();
              answers.add(
                  Optional.of(body)
                      .filter(answer -> exchange.getRequestURI().getPath().endsWith("/response")));
              exchange.sendResponseHeaders(202, -1);
            });
    List<String> jars = new ArrayList<>();
    for (String type : CLIENT) {
      jars.add(
          Path.of(
                  Class.forName(type, false, getClass().getClassLoader())
                      .getProtectionDomain()
                      .getCodeSource()
                      .getLocation()
                      .toURI())
              .toString());
    }
    Path temporary = Files.createTempDirectory(task.getParent(), "t");
    log = temporary.resolve("log");
    // Left to itself, each client rewrites one file in /tmp, which crashes another that has it
    // open.
    Path library = temporary.resolve("client.so");
    String machine = System.getProperty("os.arch").equals("aarch64") ? "aarch_64" : "x86_64";
    try (InputStream in =
        getClass().getResourceAsStream("/jni/libaws-lambda-jni.linux-" + machine + ".so")) {
      Files.copy(in, library);
    }
    ProcessBuilder java =
        new ProcessBuilder(
            requireNonNullElse(System.getenv("FUNCTION_JAVA"), Programs.java()),
            "-Djava.net.preferIPv4Stack=true",
            Programs.NO_DNS,
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.io.tmpdir=" + temporary,
            "-Dcom.amazonaws.services.lambda.runtime.api.client.runtimeapi.NativeClient.JNI="
                + library,
            "-Dorg.crac.Core.Compat=com.amazonaws.services.lambda.crac",
            "-cp",
            String.join(File.pathSeparator, jars),
            CLIENT.get(0),
            handler + "::handleRequest");
    if (handler.equals(Loopback.Page.class.getName())) {
      // As on Lambda, core dumps are allowed, and orphans go to a parent that never reaps them.
      // Call 157 is prctl on x86-64, and 36 is PR_SET_CHILD_SUBREAPER.
      java.command()
          .addAll(
              0,
              List.of(
                  "/bin/sh",
                  "-c",
                  "ulimit -c $(ulimit -H -c); exec \"$@\"",
                  "sh",
                  Programs.require("perl").toString(),
                  "-e",
                  "syscall(157, 36, 1); exec @ARGV"));
    }
    java.environment().clear();
    java.environment()
        .putAll(
            Map.of(
                "AWS_LAMBDA_RUNTIME_API",
                "127.0.0.1:" + runtime.port(),
                "AWS_REGION",
                "us-east-1",
                "AWS_EC2_METADATA_DISABLED",
                "true"));
    java.environment().putAll(environment);
    process =
        java.directory(task.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    Workers.run(
        () -> {
          process.onExit().join();
          ready.complete(false);
          answers.add(Optional.empty());
        });
  }

  private void next(HttpExchange exchange) throws IOException {
    ready.complete(true);
    try {
      Site.reply(
              200,
              "application/json",
              events.take(),
              "Lambda-Runtime-Aws-Request-Id",
              UUID.randomUUID().toString(),
              "Lambda-Runtime-Deadline-Ms",
              Long.toString(System.currentTimeMillis() + timeLimit.toMillis()),
              "Lambda-Runtime-Invoked-Function-Arn",
              "arn")
          .handle(exchange);
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  /** The time that each later invocation is told that it has. */
  PackagedFunction within(Duration time) {
    timeLimit = time;
    return this;
  }

  /** Waits until the function has started and its hooks have run. */
  PackagedFunction awaitReady() throws IOException {
    assertThat(ready.join()).as(log()).isTrue();
    return this;
  }

  byte[] invoke(byte[] event) throws IOException, InterruptedException {
    events.add(event);
    Optional<byte[]> answer = answers.poll(2, java.util.concurrent.TimeUnit.MINUTES);
    assertThat(answer).as(log()).isPresent();
    return answer.orElseThrow();
  }

  Call.Reply invoke(Call call) throws IOException, InterruptedException {
    return Call.Reply.of(invoke(call.bytes()));
  }

  Process process() {
    return process;
  }

  String log() throws IOException {
    return Files.readString(log);
  }

  @Override
  public void close() {
    Programs.stop(process);
    runtime.close();
  }
}
