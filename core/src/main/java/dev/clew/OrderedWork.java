package dev.clew;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on several threads and delivers their results on the calling thread, in the order of
 * submission. Few jobs are in flight at once, so a stream of any length needs constant memory.
 *
 * <p>If the calling thread is interrupted, so is every job, running or yet to come. Each still
 * delivers its result.
 */
final class OrderedWork implements AutoCloseable {
  /** Enough that one slow job does not idle the other threads at once. */
  static final int JOBS_PER_THREAD = 4;

  private record Job<R>(FutureTask<R> task, Consumer<R> then, ExecutorService pool) {}

  private final int threads;
  private final Queue<Job<?>> pending = new ArrayDeque<>();
  private @Nullable ExecutorService pool;

  OrderedWork(int threads) {
    this.threads = threads;
  }

  /** Starts a job, and delivers the results that are ready. Waits if too many are in flight. */
  <R> void submit(Supplier<R> job, Consumer<R> then) {
    if (threads == 1 || Thread.currentThread().isInterrupted()) {
      runLast(job, then);
      return;
    }
    FutureTask<R> task = new FutureTask<>(job::get);
    pool().execute(task);
    pending.add(new Job<>(task, then, pool()));
    while (hasPending()
        && (pending.size() > JOBS_PER_THREAD * threads || pending.element().task().isDone())) {
      deliverNext();
    }
  }

  /** Runs a job after which the caller would only wait, and delivers every result. */
  <R> void runLast(Supplier<R> job, Consumer<R> then) {
    if (hasPending() && !Thread.currentThread().isInterrupted()) {
      submit(job, then);
      deliverAll();
    } else {
      deliverAll();
      then.accept(job.get());
    }
  }

  boolean hasPending() {
    return !pending.isEmpty();
  }

  void deliverAll() {
    while (hasPending()) {
      deliverNext();
    }
  }

  /** Waits for the oldest job and delivers its result. */
  void deliverNext() {
    deliver(pending.remove());
  }

  private <R> void deliver(Job<R> job) {
    try {
      job.then().accept(await(job));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e.getCause());
    }
  }

  private <R> R await(Job<R> job) throws ExecutionException {
    FutureTask<R> task = job.task();
    try {
      if (!job.pool().isShutdown()) {
        return task.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      interruptWorkers();
    }
    task.run(); // Does nothing if a worker has started it.
    return requireNonNull(Uninterruptibles.getUninterruptibly(task));
  }

  private ExecutorService pool() {
    if (pool == null) {
      pool =
          Executors.newFixedThreadPool(
              threads,
              work -> {
                Thread thread = new Thread(work, "clew-worker");
                thread.setDaemon(true);
                return thread;
              });
    }
    return pool;
  }

  private void interruptWorkers() {
    if (pool != null) {
      pool.shutdownNow();
      pool = null;
    }
  }

  /** Abandons the jobs that have not been delivered. */
  @Override
  public void close() {
    pending.clear();
    interruptWorkers();
  }
}
