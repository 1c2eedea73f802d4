package llmstxt.validator.internal.a2a;

import llmstxt.validator.internal.http.RpcError;
import llmstxt.validator.internal.text.Json;

/** A2A's own error codes. */
enum A2aError {
  /** Not in the specification: JSON-RPC leaves this code to servers. */
  RATE_LIMITED(-32000),
  TASK_NOT_FOUND(-32001),
  TASK_NOT_CANCELABLE(-32002),
  PUSH_NOTIFICATION_NOT_SUPPORTED(-32003),
  UNSUPPORTED_OPERATION(-32004),
  CONTENT_TYPE_NOT_SUPPORTED(-32005),
  VERSION_NOT_SUPPORTED(-32009);

  private final int code;

  A2aError(int code) {
    this.code = code;
  }

  RpcError because(String message) {
    // Version 1.0 names each of its errors in the data too, and 0.3 allows any data.
    return this == RATE_LIMITED
        ? new RpcError(code, message)
        : new RpcError(
            code,
            message,
            Json.array()
                .add(
                    Json.object()
                        .put("@type", "type.googleapis.com/google.rpc.ErrorInfo")
                        .put("reason", name())
                        .put("domain", "a2a-protocol.org")));
  }
}
