/** The whole jar as one module, so that it lies inside the runtime and its class-data archive. */
open module llmstxt.validator {
  requires java.logging;
  requires java.xml;
  requires jdk.charsets;
  requires jdk.crypto.ec;
  requires jdk.httpserver;

  uses org.slf4j.spi.SLF4JServiceProvider;

  provides org.slf4j.spi.SLF4JServiceProvider with
      org.slf4j.nop.NOPServiceProvider;
}
