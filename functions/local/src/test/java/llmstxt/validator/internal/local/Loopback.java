package llmstxt.validator.internal.local;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import llmstxt.validator.internal.a2a.A2aHandler;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.aws.Deployment;
import llmstxt.validator.internal.browser.BrowserHandler;
import llmstxt.validator.internal.validate.ValidateHandler;
import llmstxt.validator.internal.watch.WatchHandler;

/** Handlers that are put beside a packaged function, since deployed code refuses loopback sites. */
public final class Loopback {
  private Loopback() {}

  public static class Validate extends ValidateHandler {
    public Validate() {
      super(Deployment.service(AddressPolicy.allowing("127.0.0.1", "::1")));
      prime();
    }
  }

  public static class Agent extends A2aHandler {
    public Agent() {
      super(Deployment.service(AddressPolicy.allowing("127.0.0.1")));
      prime();
    }
  }

  public static class Page extends BrowserHandler {
    public Page() throws IOException {
      super(AddressPolicy.allowing("127.0.0.1"));
    }
  }

  /** The least that a stream handler can be. */
  public static class Hello implements RequestStreamHandler {
    @Override
    public void handleRequest(InputStream input, OutputStream output, Context context)
        throws IOException {
      output.write(new byte[] {'{', '}'});
    }
  }

  public static class Watch extends WatchHandler {
    public Watch() {
      super(Deployment.service(AddressPolicy.allowing("127.0.0.1")));
    }
  }
}
