package criteria;

import static org.junit.Assert.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import org.junit.Test;
import org.mockito.ArgumentCaptor;

public class MocksTest {
    private final Mocks.Sink sink = mock(Mocks.Sink.class);

    @Test public void verified() { Mocks.send(sink, 1); verify(sink).accept(2); }
    @Test public void failsArgument() { Mocks.send(sink, 1); verify(sink).accept(3); }
    @Test public void failsNeverCalled() { Mocks.send(sink, 0); verify(sink).accept(1); }
    @Test public void neverCalled() { Mocks.send(sink, 0); verifyNoInteractions(sink); }

    @Test
    public void stubbed() {
        when(sink.capacity()).thenReturn(Mocks.limit());
        assertEquals(4, Mocks.room(sink));
    }

    @Test
    public void captured() {
        Mocks.send(sink, 1);
        ArgumentCaptor<Integer> value = ArgumentCaptor.forClass(Integer.class);
        verify(sink).accept(value.capture());
        assertEquals(2, (int) value.getValue());
    }
}
