package dev.faultline.engine.conformance;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import dev.faultline.spectra.Location;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Runs a program under the JDK's debugger, and stops at each line whose code is in one piece. */
final class Debugger {
  record Stop(Map<String, String> variables, Map<String, String> statics) {}

  private Debugger() {}

  static Map<Location, List<Stop>> run(List<Path> classPath, String main, String classes)
      throws Exception {
    LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments.get("main").setValue(main);
    arguments
        .get("options")
        .setValue(
            "-cp \""
                + classPath.stream()
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator))
                + "\"");
    VirtualMachine vm = connector.launch(arguments);
    ClassPrepareRequest loads = vm.eventRequestManager().createClassPrepareRequest();
    loads.addClassFilter(classes);
    loads.enable();
    Map<Location, List<Stop>> stops = new TreeMap<>();
    while (true) {
      EventSet events = vm.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof VMDisconnectEvent) {
          return stops;
        } else if (event instanceof ClassPrepareEvent loaded) {
          setBreakpoints(loaded.referenceType(), stops);
        } else if (event instanceof BreakpointEvent hit) {
          stops
              .get(new Location(hit.location().sourceName(), hit.location().lineNumber()))
              .add(stop(hit.thread().frame(0)));
        }
      }
      events.resume();
    }
  }

  private static void setBreakpoints(ReferenceType type, Map<Location, List<Stop>> stops)
      throws AbsentInformationException {
    var byLine =
        type.allLineLocations().stream().collect(Collectors.groupingBy(each -> each.lineNumber()));
    for (var pieces : byLine.values()) {
      if (pieces.size() == 1) {
        stops.put(new Location(type.sourceName(), pieces.get(0).lineNumber()), new ArrayList<>());
        type.virtualMachine().eventRequestManager().createBreakpointRequest(pieces.get(0)).enable();
      }
    }
  }

  private static Stop stop(StackFrame frame) throws AbsentInformationException {
    Stop stop = new Stop(new TreeMap<>(), new TreeMap<>());
    frame
        .getValues(frame.visibleVariables())
        .forEach((variable, value) -> stop.variables().put(variable.name(), text(value)));
    ReferenceType type = frame.location().declaringType();
    type.getValues(type.fields().stream().filter(field -> field.isStatic()).toList())
        .forEach((field, value) -> stop.statics().put(field.name(), text(value)));
    return stop;
  }

  private static String text(Value value) {
    return value instanceof ObjectReference object
        ? object.referenceType().name().replaceFirst(".*[.$]", "")
        : String.valueOf(value);
  }
}
