package llmstxt.validator.testkit;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;

/** A server of DynamoDB's protocol on loopback, with one table. */
public final class Dynalite implements AutoCloseable {
  public static final String TABLE = "store";

  /** How long an answer may take on a busy machine. */
  public static final Duration ANSWER_TIME = Duration.ofMinutes(1);

  private static final String SCRIPT =
      """
      const server = require("dynalite")({ createTableMs: 0 }).listen(0, "127.0.0.1", async () => {
        const url = "http://127.0.0.1:" + server.address().port;
        const call = (operation, body) => fetch(url, { method: "POST", body: JSON.stringify({ TableName: "store", ...body }), headers: {
          "content-type": "application/x-amz-json-1.0", "x-amz-target": "DynamoDB_20120810." + operation, "x-amz-date": "20260101T000000Z",
          authorization: "AWS4-HMAC-SHA256 Credential=none/20260101/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0" } });
        await call("CreateTable", { BillingMode: "PAY_PER_REQUEST",
          KeySchema: [{ AttributeName: "id", KeyType: "HASH" }], AttributeDefinitions: [{ AttributeName: "id", AttributeType: "S" }] });
        while ((await (await call("DescribeTable")).json()).Table.TableStatus !== "ACTIVE");
        for (const Item of JSON.parse(process.argv[1])) await call("PutItem", { Item });
        console.log(url);
      });
      process.stdin.on("end", () => process.exit()).resume();
      """;

  private final Process process;
  private final URI endpoint;

  /** The table starts with these items, each in DynamoDB's JSON. */
  public Dynalite(String... items) throws IOException, InterruptedException {
    process =
        new ProcessBuilder(
                Programs.node().toString(),
                "--input-type=commonjs",
                "-e",
                SCRIPT,
                "[" + String.join(",", items) + "]")
            .directory(Programs.ROOT.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    endpoint = URI.create(Programs.firstLine(process));
  }

  public URI endpoint() {
    return endpoint;
  }

  @Override
  public void close() {
    Programs.stop(process);
  }
}
