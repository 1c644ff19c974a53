import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.data.SessionInfoStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.IRuntime;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Runs a student's TryMoveTest under JaCoCo, and writes the branches of tryMove and of all that it
 * calls in its package as an LCOV report. Arguments: the folder of classes, and the report.
 */
public final class Coverage extends ClassLoader {
    private static final String TEST = "de.tuberlin.sese.swtpp.gameserver.test.cannon.TryMoveTest";
    private static final String PACKAGE = "de/tuberlin/sese/swtpp/gameserver/model/cannon/";

    private final IRuntime runtime = new LoggerRuntime();
    private final Map<String, byte[]> classes = new HashMap<>();
    /** The classes of the package. */
    private final Map<String, ClassNode> measured = new HashMap<>();
    private final Set<String> reached = new HashSet<>();

    private Coverage(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toArray(Path[]::new)) {
                byte[] bytes = Files.readAllBytes(file);
                ClassNode type = new ClassNode();
                new ClassReader(bytes).accept(type, 0);
                classes.put(type.name, bytes);
                if (type.name.startsWith(PACKAGE)) measured.put(type.name, type);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Coverage coverage = new Coverage(Paths.get(args[0]));
        if (!coverage.classes.containsKey(TEST.replace('.', '/'))) {
            System.out.println("TryMoveTest.java must declare the class " + TEST + ": check its package line.");
            System.exit(1);
        }
        RuntimeData data = new RuntimeData();
        coverage.runtime.startup(data);
        Result result = new JUnitCore().run(coverage.loadClass(TEST));
        result.getFailures().forEach(failure -> System.out.println("failed: " + failure));
        ExecutionDataStore counts = new ExecutionDataStore();
        data.collect(counts, new SessionInfoStore(), false);
        try (PrintWriter report = new PrintWriter(new File(args[1]), "UTF-8")) {
            coverage.write(counts, report);
        }
        System.exit(result.wasSuccessful() ? 0 : 1);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name.replace('.', '/'));
        if (bytes == null) throw new ClassNotFoundException(name);
        try {
            bytes = new Instrumenter(runtime).instrument(bytes, name);
        } catch (IOException cause) {
            throw new ClassNotFoundException(name, cause);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    private void write(ExecutionDataStore counts, PrintWriter report) throws IOException {
        reach(PACKAGE + "CannonGame", "tryMove", "(Ljava/lang/String;");
        CoverageBuilder builder = new CoverageBuilder();
        for (String name : measured.keySet()) new Analyzer(counts, builder).analyzeClass(classes.get(name), name);
        int block = 0;
        for (IClassCoverage type : builder.getClasses()) {
            report.println("SF:src/" + type.getPackageName() + "/" + type.getSourceFileName());
            for (IMethodCoverage method : type.getMethods()) {
                if (!reached.contains(type.getName() + "." + method.getName() + method.getDesc())) continue;
                block++;
                for (int line = method.getFirstLine(); line <= method.getLastLine(); line++) {
                    ICounter branches = method.getLine(line).getBranchCounter();
                    for (int i = 0; i < branches.getTotalCount(); i++) {
                        report.println("BRDA:" + line + "," + block + "," + i + "," + (i < branches.getCoveredCount() ? 1 : 0));
                    }
                }
            }
            report.println("end_of_record");
        }
    }

    /** Marks every method that a call could run, and then what those call. */
    private void reach(String owner, String name, String parameters) {
        for (ClassNode type : measured.values()) {
            if (!isKindOf(type.name, owner) && !isKindOf(owner, type.name)) continue;
            if (name.equals("<init>") && !type.name.equals(owner)) continue;
            for (MethodNode method : type.methods) {
                boolean fits = method.name.equals(name) && method.desc.startsWith(parameters);
                if (fits && reached.add(type.name + "." + name + method.desc)) method.instructions.forEach(this::follow);
            }
        }
    }

    private void follow(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode) {
            MethodInsnNode call = (MethodInsnNode) instruction;
            reach(call.owner, call.name, call.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode) {
            // A lambda or a method reference.
            for (Object argument : ((InvokeDynamicInsnNode) instruction).bsmArgs) {
                if (!(argument instanceof Handle)) continue;
                Handle target = (Handle) argument;
                reach(target.getOwner(), target.getName(), target.getDesc());
            }
        }
    }

    private boolean isKindOf(String name, String ancestor) {
        ClassNode type = measured.get(name);
        if (type == null || name.equals(ancestor)) return name.equals(ancestor);
        List<String> parents = new ArrayList<>(type.interfaces);
        parents.add(type.superName);
        return parents.stream().anyMatch(parent -> isKindOf(parent, ancestor));
    }
}
