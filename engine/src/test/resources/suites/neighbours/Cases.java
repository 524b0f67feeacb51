import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import app.Point;
import app.Work;
import java.net.URL;
import java.net.URLClassLoader;
import org.junit.Test;
import org.mockito.Mockito;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

public class Cases {
  @Test public void mocksAFinalClass() {
    Point point = Mockito.mock(Point.class);
    Mockito.when(point.move()).thenReturn(5);
    assertEquals(6, point.move() + Work.a());
  }

  @Test public void usesTheMockedClass() { assertEquals(1, new Point().move()); }

  @Test public void hasItsOwnAsm() {
    assertThrows(NoSuchFieldException.class, () -> Opcodes.class.getField("ASM9"));
    assertEquals(2, Work.b());
  }

  @Test public void isolatesAClass() throws Exception {
    URL classes = Work.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, null)) {
      assertEquals(3, loader.loadClass("app.Work").getMethod("c").invoke(null));
    }
  }

  @Test public void definesAClassFromTheFuture() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(200, Opcodes.ACC_PUBLIC, "app/Future", null, "java/lang/Object", null);
    byte[] bytes = writer.toByteArray();
    class Loader extends ClassLoader {
      void define() { defineClass("app.Future", bytes, 0, bytes.length, Cases.class.getProtectionDomain()); }
    }
    assertThrows(UnsupportedClassVersionError.class, new Loader()::define);
  }
}
