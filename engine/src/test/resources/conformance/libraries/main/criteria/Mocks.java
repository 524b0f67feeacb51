package criteria;

/** What Mockito verifies, and values that pass through mocks. */
public final class Mocks {
    public interface Sink {
        void accept(int value);

        int capacity();
    }

    static void send(Sink sink, int x) {
        int noise = x * 9;                      // irrelevant(verified, captured, failsArgument)
        int value = x + 1;                      // in(verified, captured, failsArgument)
        if (x > 0) {                            // in(verified, captured, failsArgument) kept(failsNeverCalled, neverCalled)
            sink.accept(value);                 // in(verified, captured, failsArgument)
        }
    }

    static int limit() {
        return 5;                               // in(stubbed)
    }

    static int room(Sink sink) {
        return sink.capacity() - 1;             // in(stubbed)
    }
}
