package org.shufflekit.runner;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.functional.RemoteIterators;
import org.jspecify.annotations.Nullable;

/**
 * Local files as other programs treat them: no .crc file beside each, the process's own umask, and
 * no forked {@code chmod} or {@code ls}.
 */
final class PlainLocalFileSystem extends LocalFileSystem {
  PlainLocalFileSystem() {
    super(new Raw());
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    return fs.open(path, bufferSize);
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    return fs.create(path, permission, overwrite, bufferSize, replication, blockSize, progress);
  }

  @Override
  public FSDataOutputStream append(Path path, int bufferSize, Progressable progress)
      throws IOException {
    return fs.append(path, bufferSize, progress);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    return fs.rename(from, to);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    return fs.delete(path, recursive);
  }

  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    fs.setPermission(path, permission);
  }

  /** Hadoop's version forks {@code ls} for each file's owner, which no input format asks for. */
  @Override
  public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path folder) throws IOException {
    return RemoteIterators.mappingRemoteIterator(
        RemoteIterators.remoteIteratorFromArray(listStatus(folder)), this::locate);
  }

  private LocatedFileStatus locate(FileStatus file) throws IOException {
    FileStatus unowned =
        new FileStatus(
            file.getLen(),
            file.isDirectory(),
            file.getReplication(),
            file.getBlockSize(),
            file.getModificationTime(),
            file.getPath());
    return new LocatedFileStatus(
        unowned, file.isFile() ? getFileBlockLocations(file, 0, file.getLen()) : null);
  }

  private static final class Raw extends RawLocalFileSystem {
    @Override
    protected OutputStream createOutputStreamWithMode(
        Path path, boolean append, @Nullable FsPermission permission) throws IOException {
      OutputStream out = new NamedOutput(pathToFile(path), append);
      if (permission != null && isPrivate(permission)) {
        setPermission(path, permission);
      }
      return out;
    }

    /** Each new file asks for its folder, which Hadoop's version looks at five times. */
    @Override
    public boolean mkdirs(Path path) throws IOException {
      File folder = pathToFile(path);
      return folder.isDirectory() || folder.mkdir() || super.mkdirs(path);
    }

    @Override
    protected boolean mkOneDirWithMode(Path path, File folder, @Nullable FsPermission permission)
        throws IOException {
      boolean made = folder.mkdir();
      if (made && permission != null && isPrivate(permission)) {
        setPermission(path, permission);
      }
      return made;
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      PosixFileAttributeView view =
          Files.getFileAttributeView(pathToFile(path).toPath(), PosixFileAttributeView.class);
      if (view == null || permission.getStickyBit()) {
        super.setPermission(path, permission);
      } else {
        view.setPermissions(PosixFilePermissions.fromString(permission.toString()));
      }
    }

    private static boolean isPrivate(FsPermission permission) {
      return (permission.toShort() & 0b111) == 0;
    }
  }

  /** Says which file could not be written, even where Hadoop swallows the exception. */
  private static final class NamedOutput extends FileOutputStream {
    private final File file;

    NamedOutput(File file, boolean append) throws IOException {
      super(file, append);
      this.file = file;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        super.write(bytes, offset, length);
      } catch (IOException e) {
        RunException named = new RunException("Cannot write " + file, e);
        TaskWatch.current().fail(named);
        throw named;
      }
    }
  }
}
