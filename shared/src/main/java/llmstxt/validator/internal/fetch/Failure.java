package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.io.InterruptedIOException;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import llmstxt.validator.internal.limits.Limits;

/** Why a request got no usable answer. */
public enum Failure {
  FORBIDDEN_ADDRESS("leads to an address that is not public"),
  PRIVATE_HERE("is on a host name to which this checker's network gives a private address"),
  NO_SUCH_HOST("is on a host name that does not exist"),
  DNS_FAILED("is on a host name that could not be looked up from this checker's network"),
  IPV6_ONLY("is on a host that has only IPv6, which this checker cannot reach"),
  REFUSED("is on a server that refuses connections"),
  REFUSED_HERE("could not be connected to: its server refused, or a firewall on the way did"),
  PROXY_FAILED("could not be reached through this checker's proxy"),
  PROXY_ONLY(
      "was not read, because only the proxy can look up its host, and the command line does not"
          + " name that host"),
  BAD_CERTIFICATE("has a TLS certificate that has expired or is for another name"),
  TLS_FAILED("has a TLS set-up that could not be verified"),
  CONNECTION_FAILED("broke off, or answered something other than HTTP"),
  UNREADABLE_BODY("sent a body in a compression that could not be read"),
  TIMED_OUT("did not answer in time"),
  REDIRECT_LOOP("redirects in a loop, or more than " + Limits.REDIRECTS + " times"),
  NEEDS_SHARED_COOKIE(
      "redirects until it gets another host's cookie, which this checker does not pass on"),
  BAD_REDIRECT("redirects to something that is not a web address"),
  CUT_OFF("had not answered when the check's time ran out"),
  OUT_OF_TIME("was not asked, because the check's time ran out"),
  OFFLINE("was not asked, because the check is offline"),
  NOT_OPENED("was not asked, because the command line does not allow its private address"),
  NO_SERVER("is passed on to a server or a function, which a folder does not have"),
  BUSY("was not read, because this checker is busy with other large files"),
  OVER_BUDGET("was not asked, because the check reached its limit on traffic"),
  HOST_LIMIT("was not asked, because its host has had all the requests that it should get for now");

  private final String phrase;

  Failure(String phrase) {
    this.phrase = phrase;
  }

  /** Completes a sentence whose subject is the URL. */
  public String phrase() {
    return phrase;
  }

  /** Whether every other visitor would fail too, now and later. */
  public boolean isCertain() {
    return switch (this) {
      case FORBIDDEN_ADDRESS, NO_SUCH_HOST, REFUSED, BAD_CERTIFICATE, REDIRECT_LOOP, BAD_REDIRECT ->
          true;
      default -> false;
    };
  }

  static Failure of(IOException exception) {
    for (Throwable cause = exception; cause != null; cause = cause.getCause()) {
      if (cause instanceof FetchException known) {
        return known.failure();
      }
      if (cause instanceof java.security.cert.CertificateExpiredException
          || cause instanceof SSLPeerUnverifiedException) {
        return BAD_CERTIFICATE;
      }
    }
    if (exception instanceof InterruptedIOException) {
      return TIMED_OUT;
    }
    if (exception instanceof SSLException) {
      return TLS_FAILED;
    }
    return CONNECTION_FAILED;
  }
}
