package dev.faultline.spectra.store;

import dev.faultline.spectra.Method;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.RecordedCall;
import dev.faultline.spectra.recording.RecordedMethod;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.SkippedRegion;
import dev.faultline.spectra.recording.Value;
import java.util.ArrayList;
import java.util.List;

/** Stores what the instances of a recording refer to. */
final class RecordingTables {
  private RecordingTables() {}

  static void write(Recording.Tables tables, Encoder out) {
    out.list(tables.groups(), number -> out.number(number));
    out.list(tables.methods(), method -> method(method, out));
    out.number(tables.regions().size());
    for (SkippedRegion region : tables.regions()) {
      out.list(region.lines(), out::location);
      out.list(region.callees(), number -> out.number(number));
    }
    out.list(tables.operations(), operation -> operation(operation, out));
    ValueCodec.Writer values = new ValueCodec.Writer(out);
    out.number(tables.calls().size());
    int previous = 0;
    for (RecordedCall call : tables.calls()) {
      out.number(call.method());
      out.signed(call.caller() - previous);
      previous = call.caller();
      out.number(call.thread());
      out.text(call.origin());
      out.flag(call.ending() != RecordedCall.Ending.RETURNED);
      if (call.ending() != RecordedCall.Ending.RETURNED) {
        out.constant(call.ending());
        values.write(call.thrown());
      }
    }
    out.list(tables.failedChecks(), number -> out.number(number));
    out.flag(tables.cut());
  }

  static Recording.Tables read(Decoder in) {
    List<Integer> groups = in.list(() -> in.below(Integer.MAX_VALUE));
    List<RecordedMethod> methods = in.list(() -> method(in));
    int regionCount = in.length();
    List<SkippedRegion> regions = new ArrayList<>();
    while (regions.size() < regionCount) {
      regions.add(new SkippedRegion(in.list(in::location), in.list(() -> in.below(regionCount))));
    }
    List<Operation> operations = in.list(() -> operation(in, regionCount));
    ValueCodec.Reader values = new ValueCodec.Reader(in, groups.size());
    List<RecordedCall> calls = new ArrayList<>();
    int caller = 0;
    for (int left = in.length(); left > 0; left--) {
      int method = in.below(methods.size());
      caller = RecordingFile.within(caller + in.signed() + 1, Integer.MAX_VALUE) - 1;
      int thread = in.below(Integer.MAX_VALUE);
      String origin = in.text();
      boolean returned = !in.flag();
      calls.add(
          new RecordedCall(
              method,
              caller,
              thread,
              origin,
              returned ? RecordedCall.Ending.RETURNED : in.constant(RecordedCall.Ending.class),
              returned ? Value.NONE : values.read()));
    }
    List<Integer> checks = in.list(() -> in.below(Integer.MAX_VALUE));
    return new Recording.Tables(methods, operations, calls, regions, groups, checks, in.flag());
  }

  private static void method(RecordedMethod recorded, Encoder out) {
    out.text(recorded.method().className());
    out.text(recorded.method().name());
    out.text(recorded.method().descriptor());
    out.flag(recorded.ofLibrary());
    out.list(
        recorded.variables(),
        variable -> {
          out.text(variable.name());
          out.signed(variable.slot());
          out.signed(variable.start());
          out.signed(variable.end());
        });
  }

  private static RecordedMethod method(Decoder in) {
    return new RecordedMethod(
        new Method(in.text(), in.text(), in.text()),
        in.flag(),
        in.list(
            () ->
                new RecordedMethod.Variable(
                    in.text(), (int) in.signed(), (int) in.signed(), (int) in.signed())));
  }

  private static void operation(Operation operation, Encoder out) {
    out.signed(operation.instruction());
    out.location(operation.location());
    out.constant(operation.kind());
    out.text(operation.name());
    out.text(operation.owner());
    out.signed(operation.slot());
    out.signed(operation.loop().head());
    out.signed(operation.loop().end());
    out.flag(operation.threw());
    out.number(operation.skipped() + 1L);
  }

  private static Operation operation(Decoder in, int regions) {
    return new Operation(
        (int) in.signed(),
        in.location(),
        in.constant(Operation.Kind.class),
        in.text(),
        in.text(),
        (int) in.signed(),
        new Operation.Loop((int) in.signed(), (int) in.signed()),
        in.flag(),
        in.below(regions + 1L) - 1);
  }
}
