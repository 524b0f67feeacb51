package dev.faultline.engine.proof.scratch;

import dev.faultline.engine.proof.scratch.ClassFile.Member;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the classes that may compile differently, or not at all, once others have changed. */
final class Dependents {
  private final Classes classes;
  private final Path root;
  private final Map<String, String> texts = new HashMap<>();

  /** {@code root} is that of the user's work tree. */
  Dependents(Classes classes, Path root) {
    this.classes = classes;
    this.root = root;
  }

  /** Those that depend on what differs between two compilations of the same sources. */
  Set<ClassFile> of(Collection<ClassFile> before, Collection<ClassFile> after) throws IOException {
    Set<ClassFile> found = new HashSet<>();
    for (ClassFile type : before) {
      List<ClassFile> twins = named(type, after);
      Set<Member> changed = new HashSet<>(type.members);
      for (ClassFile twin : twins) {
        changed.addAll(twin.members);
        changed.removeIf(member -> type.members.contains(member) && twin.members.contains(member));
      }
      if (!type.isLocal() && !changed.isEmpty()) {
        addUsers(type, changed, found);
        // An import is as invisible in a class file as a constant is.
        if (twins.isEmpty()) {
          addMentions(type.simpleName(), found);
        }
      }
    }
    for (ClassFile type : after) {
      // A class that comes back may hide one of its name.
      if (!type.isLocal() && named(type, before).isEmpty()) {
        addMentions(type.simpleName(), found);
      }
    }
    return found;
  }

  private static List<ClassFile> named(ClassFile type, Collection<ClassFile> types) {
    return types.stream().filter(other -> other.name.equals(type.name)).limit(1).toList();
  }

  private void addUsers(ClassFile type, Set<Member> changed, Set<ClassFile> found)
      throws IOException {
    Set<String> family = withSubtypes(type);
    for (ClassFile user : classes.all()) {
      if (family.stream().anyMatch(user.content::contains)
          && changed.stream()
              .anyMatch(member -> member.binding() || user.content.contains(member.name()))) {
        found.add(user);
      }
    }
    for (Member member : changed) {
      if (member.inlined()) {
        addMentions(member.name(), found);
      }
    }
  }

  /** A call of an inherited member names the class that it was called on. */
  private Set<String> withSubtypes(ClassFile type) {
    Set<String> family = new HashSet<>(Set.of(type.name));
    for (int size = 0; size < family.size(); ) {
      size = family.size();
      for (ClassFile other : classes.all()) {
        if (other.supertypes.stream().anyMatch(family::contains)) {
          family.add(other.name);
        }
      }
    }
    return family;
  }

  private void addMentions(String name, Set<ClassFile> found) throws IOException {
    Pattern word = Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])");
    for (String source : classes.sources()) {
      String text = texts.get(source);
      if (text == null) {
        text = SourceText.decode(Scratch.read(root.resolve(source)).orElse(""));
        texts.put(source, text);
      }
      if (text.contains(name) && word.matcher(text).find()) {
        found.addAll(classes.of(source));
      }
    }
  }

  /** The classes that an annotation processor may have made of this one, such as {@code QOrder}. */
  List<ClassFile> generatedFrom(ClassFile type) {
    return classes.all().stream()
        .filter(other -> !type.isLocal() && classes.sourceOf(other).isEmpty())
        .filter(other -> other.simpleName().contains(type.simpleName()))
        .toList();
  }
}
