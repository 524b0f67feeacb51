package dev.faultline.studies.evolution;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.RenameDetector;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.internal.storage.dfs.DfsRepositoryDescription;
import org.eclipse.jgit.internal.storage.dfs.InMemoryRepository;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Git's rename detection, on files that need not be in any repository. */
final class Renames {
  /** Git's own default; JGit's is 60. */
  private static final int PERCENT_ALIKE = 50;

  private Renames() {}

  /** New paths by old. */
  static SortedMap<String, String> between(
      Map<String, List<String>> before, Map<String, List<String>> after) {
    List<String> gone = before.keySet().stream().filter(file -> !after.containsKey(file)).toList();
    List<String> come = after.keySet().stream().filter(file -> !before.containsKey(file)).toList();
    SortedMap<String, String> renames = new TreeMap<>();
    if (gone.isEmpty() || come.isEmpty()) {
      return renames;
    }
    GitSettings.isolate();
    try (Repository memory = new InMemoryRepository(new DfsRepositoryDescription());
        TreeWalk walk = new TreeWalk(memory)) {
      walk.addTree(tree(memory, "old", gone, before));
      walk.addTree(tree(memory, "new", come, after));
      walk.setRecursive(true);
      RenameDetector detector = new RenameDetector(memory);
      detector.setRenameScore(PERCENT_ALIKE);
      detector.setRenameLimit(0);
      detector.addAll(DiffEntry.scan(walk));
      for (DiffEntry entry : detector.compute()) {
        if (entry.getChangeType() == DiffEntry.ChangeType.RENAME) {
          renames.put(gone.get(index(entry.getOldPath())), come.get(index(entry.getNewPath())));
        }
      }
      return renames;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An imported path may be one that Git refuses, so each file goes by its index. */
  private static DirCacheIterator tree(
      Repository memory, String side, List<String> files, Map<String, List<String>> lines)
      throws IOException {
    DirCache cache = DirCache.newInCore();
    DirCacheBuilder builder = cache.builder();
    try (ObjectInserter inserter = memory.newObjectInserter()) {
      for (int i = 0; i < files.size(); i++) {
        DirCacheEntry entry = new DirCacheEntry(side + "/" + i);
        entry.setFileMode(FileMode.REGULAR_FILE);
        byte[] text = LineMap.bytes(lines.getOrDefault(files.get(i), List.of()));
        entry.setObjectId(inserter.insert(Constants.OBJ_BLOB, text));
        builder.add(entry);
      }
      inserter.flush();
    }
    builder.finish();
    return new DirCacheIterator(cache);
  }

  private static int index(String path) {
    return Integer.parseInt(path.substring(path.indexOf('/') + 1));
  }
}
