package dev.faultline.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** The version that the build wrote down. */
final class Version implements IVersionProvider {
  static String number() {
    return ResourceBundle.getBundle("dev.faultline.cli.version").getString("version");
  }

  @Override
  public String[] getVersion() {
    return new String[] {"faultline " + number()};
  }
}
