package dev.faultline.engine;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.masks.Masks;
import dev.faultline.engine.process.BoundedLog;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.AtomicFile;
import dev.faultline.spectra.store.ResultFolder;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Stores what a run found. The run may have taken hours, so a full disk must not lose it. */
final class Storage {
  private Storage() {}

  static void store(Result result, Path out) {
    try {
      ResultStore.write(result, out);
    } catch (InputException e) {
      throw new InputException(e.getMessage() + rescue(result), e);
    }
  }

  /** Returns the result, with a warning if the log has no room beside it. */
  static Result store(Result unmasked, BoundedLog log, Masks masks, Path out) {
    Result result = masks.apply(unmasked);
    store(result, out);
    try {
      AtomicFile.write(
          out.resolve(Faultline.LOG), stream -> stream.write(masks.apply(log.bytes())));
      return result;
    } catch (IOException e) {
      return Remarks.warn(result, "The tests' output could not be stored: " + e.getMessage());
    }
  }

  private static String rescue(Result result) {
    try {
      Path spare = Files.createTempDirectory("faultline-out-");
      try {
        ResultStore.write(result, spare);
        return " The result is in " + spare + " instead.";
      } catch (InputException alsoFull) {
        Workspace.deleteTree(spare);
        return "";
      }
    } catch (IOException alsoFull) {
      return "";
    }
  }

  /** For a run that stores no result: what its tests or its build printed may tell why. */
  static void storeLog(BoundedLog log, Masks masks, Path out) {
    byte[] bytes = masks.apply(log.bytes());
    try {
      if (bytes.length > 0) {
        AtomicFile.write(
            ResultFolder.create(out).resolve(Faultline.LOG), stream -> stream.write(bytes));
      }
    } catch (IOException e) {
      // The caller has a more important failure to report.
    }
  }
}
