package llmstxt.validator.internal.a2a;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.UUID;
import llmstxt.validator.internal.http.RpcError;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.store.GzippedJson;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/** Keeps tasks for a day. A task's id cannot be guessed, and is the only way to it. */
final class Tasks {
  private final Store store;
  private final InstantSource clock;

  Tasks(Store store, InstantSource clock) {
    this.store = store.insisting();
    this.clock = clock;
  }

  Task finish(String contextId, String text, @Nullable ObjectNode report) {
    Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
    Task task =
        new Task(
            Task.FORMAT,
            UUID.randomUUID().toString(),
            contextId,
            report == null ? "rejected" : "completed",
            now.toString(),
            text,
            report);
    try {
      store.put(key(task.id()), GzippedJson.pack(task), now.plus(Limits.TASK_LIFE));
    } catch (Store.Unavailable e) {
      return task.with(
          text
              + "\n"
              + "This task could not be stored. Keep this answer: asking for the task by its id"
              + " will fail.");
    }
    return task;
  }

  /** A store that is down does not know that a task is missing, so it does not say so. */
  Task get(JsonNode id) {
    if (Json.string(id).isEmpty()) {
      throw new RpcError(RpcError.INVALID_PARAMS, "A task's id must be a string.");
    }
    try {
      return Optional.of(id.textValue())
          .filter(text -> text.matches("[0-9a-f-]{36}"))
          .flatMap(text -> store.get(key(text)))
          .flatMap(bytes -> GzippedJson.unpack(bytes, Task.class))
          .filter(task -> task.format() == Task.FORMAT)
          .orElseThrow(
              () ->
                  A2aError.TASK_NOT_FOUND.because(
                      "There is no such task. Tasks are kept for "
                          + Texts.count(Limits.TASK_LIFE.toHours(), "hour")
                          + "."));
    } catch (Store.Unavailable e) {
      throw new RpcError(
          RpcError.INTERNAL_ERROR, "The task store cannot be reached. Try again shortly.");
    }
  }

  private static String key(String id) {
    return "task/" + id;
  }
}
