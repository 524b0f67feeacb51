import app.Work;
import org.junit.platform.engine.*;
import org.junit.platform.engine.support.descriptor.*;

/** An engine that, like Kotest's, ends a test with another object than it started it with. */
public class Cases implements TestEngine {
  public String getId() { return "anew"; }

  public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
    EngineDescriptor root = new EngineDescriptor(id, "anew");
    root.addChild(describe(root));
    return root;
  }

  private static TestDescriptor describe(TestDescriptor root) {
    UniqueId id = root.getUniqueId().append("test", "passes");
    TestDescriptor test = new AbstractTestDescriptor(id, "passes", ClassSource.from(Cases.class)) {
      public Type getType() { return Type.TEST; }
    };
    test.setParent(root);
    return test;
  }

  public void execute(ExecutionRequest request) {
    TestDescriptor root = request.getRootTestDescriptor();
    EngineExecutionListener listener = request.getEngineExecutionListener();
    listener.executionStarted(root);
    listener.executionStarted(describe(root));
    Work.a();
    listener.executionFinished(describe(root), TestExecutionResult.successful());
    listener.executionFinished(root, TestExecutionResult.successful());
  }
}
