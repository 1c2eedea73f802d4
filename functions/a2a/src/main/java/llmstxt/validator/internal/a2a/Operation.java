package llmstxt.validator.internal.a2a;

import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.internal.http.RpcError;

/** What a method asks for, under each version's names for it. */
enum Operation {
  SEND("message/send", "SendMessage"),
  GET("tasks/get", "GetTask"),
  CANCEL("tasks/cancel", "CancelTask"),
  LIST("", "ListTasks"),
  STREAM("message/stream|tasks/resubscribe", "SendStreamingMessage|SubscribeToTask"),
  PUSH(
      "tasks/pushNotificationConfig/(set|get|list|delete)",
      "(Create|Get|Delete)TaskPushNotificationConfig|ListTaskPushNotificationConfigs"),
  EXTENDED_CARD("agent/getAuthenticatedExtendedCard", "GetExtendedAgentCard");

  private final String older;
  private final String current;

  Operation(String older, String current) {
    this.older = older;
    this.current = current;
  }

  static Operation of(String method, Version version) {
    return find(method, version)
        .orElseThrow(
            () ->
                RpcError.noSuchMethod(
                    method,
                    find(method, Version.V1).isPresent()
                        ? " It belongs to A2A 1.0: send the header A2A-Version: 1.0."
                        : ""));
  }

  private static Optional<Operation> find(String method, Version version) {
    return Stream.of(values())
        .filter(
            operation ->
                !method.isEmpty()
                    && method.matches(version == Version.V1 ? operation.current : operation.older))
        .findFirst();
  }
}
