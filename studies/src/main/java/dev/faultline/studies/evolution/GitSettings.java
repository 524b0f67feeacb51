package dev.faultline.studies.evolution;

import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Keeps JGit to itself. Left alone, it runs the filters of the user's Git configuration, times the
 * file system by writing probe files into the repository, and saves the result in the home folder.
 */
final class GitSettings extends SystemReader.Delegate {
  private GitSettings() {
    super(SystemReader.getInstance());
  }

  static synchronized void isolate() {
    if (!(SystemReader.getInstance() instanceof GitSettings)) {
      SystemReader.setInstance(new GitSettings());
    }
  }

  @Override
  public FileBasedConfig openUserConfig(Config parent, FS fs) {
    return new Blank(parent, fs);
  }

  @Override
  public FileBasedConfig openSystemConfig(Config parent, FS fs) {
    return new Blank(parent, fs);
  }

  @Override
  public FileBasedConfig openJGitConfig(Config parent, FS fs) {
    return new Blank(parent, fs);
  }

  /** No file and no setting, but for a time stamp resolution that is safe on any file system. */
  private static final class Blank extends FileBasedConfig {
    Blank(Config parent, FS fs) {
      super(parent, null, fs);
    }

    @Override
    public @Nullable String getString(String section, String subsection, String name) {
      return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION) ? "2 seconds" : null;
    }

    @Override
    public void load() {}

    @Override
    public void save() {}

    @Override
    public boolean isOutdated() {
      return false;
    }
  }
}
