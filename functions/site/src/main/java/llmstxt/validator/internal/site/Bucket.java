package llmstxt.validator.internal.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.Map;
import llmstxt.validator.internal.assets.Assets;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.S3Object;

/** The page's bucket, which holds nothing else. */
final class Bucket {
  private Bucket() {}

  /** Makes the bucket hold exactly these files. */
  static void mirror(String bucket, Map<String, Assets.Asset> files) {
    try (S3Client s3 =
        S3Client.builder().httpClientBuilder(UrlConnectionHttpClient.builder()).build()) {
      // Pages go last, so that none names a script that is not there yet.
      files.entrySet().stream()
          .sorted(Comparator.comparing(file -> file.getKey().endsWith(".html")))
          .forEach(
              file ->
                  s3.putObject(
                      put ->
                          put.bucket(bucket)
                              .key(file.getKey())
                              .contentType(file.getValue().contentType())
                              .cacheControl(Assets.CACHE_CONTROL),
                      RequestBody.fromBytes(file.getValue().text().getBytes(UTF_8))));
      s3.listObjectsV2Paginator(list -> list.bucket(bucket)).contents().stream()
          .map(S3Object::key)
          .filter(key -> !files.containsKey(key))
          .forEach(key -> s3.deleteObject(delete -> delete.bucket(bucket).key(key)));
    } catch (NoSuchBucketException e) {
      // A bucket that is gone is as empty as can be, and must not block a stack's removal.
      if (!files.isEmpty()) {
        throw e;
      }
    }
  }
}
