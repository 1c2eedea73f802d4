package llmstxt.validator.internal.aws;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProviderChain;
import software.amazon.awssdk.auth.credentials.ContainerCredentialsProvider;
import software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;

/**
 * How to reach AWS.
 *
 * @param endpoint another address for every service, or null
 */
public record Clients(Region region, AwsCredentialsProvider credentials, @Nullable URI endpoint) {
  private static final Duration CONNECT_TIME = Duration.ofMillis(380);

  /**
   * Under SnapStart, credentials come from the container and not from the key variables. They are
   * fetched at the first call, so none is frozen into a snapshot.
   */
  static Clients of(String region) {
    return new Clients(
        Region.of(region),
        AwsCredentialsProviderChain.of(
            EnvironmentVariableCredentialsProvider.create(),
            ContainerCredentialsProvider.builder().build()),
        null);
  }

  /** No retries: a caller is waiting, and can do without. */
  public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(
      B builder, Duration answerTime) {
    return builder
        .region(region)
        .credentialsProvider(credentials)
        .endpointOverride(endpoint)
        .httpClientBuilder(
            UrlConnectionHttpClient.builder()
                .connectionTimeout(CONNECT_TIME)
                .socketTimeout(answerTime))
        .overrideConfiguration(settings -> settings.retryStrategy(AwsRetryStrategy.doNotRetry()))
        .build();
  }
}
