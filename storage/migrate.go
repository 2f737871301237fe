package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log/slog"

	bolt "go.etcd.io/bbolt"

	"gemfall/storage/durable"
)

// migrations[n] writes a database of format n anew, in format n+1.
var migrations = [formatVersion]func(from *bolt.Tx, to *builder) error{
	1: toFormat2,
	2: toFormat3,
	3: toFormat4,
}

// toFormat4 changes no row. The format adds the log, whose moves an older build would lose.
func toFormat4(from *bolt.Tx, to *builder) error {
	return from.ForEach(func(bucket []byte, _ *bolt.Bucket) error { return to.carry(from, bucket, nil) })
}

// migrate takes a checked file one format on. It only reads the old one, and
// replaces it last, by a rename, so a kill at any point just means starting again.
func migrate(path string, found survey, levels Levels, log *slog.Logger) error {
	kept := copyOf(path, found.version)
	if found.records >= progressEvery {
		log.Info("upgrading the database", "from_format", found.version, "records", found.records, "copy", kept)
	}
	old, err := openBolt(path, bolt.Options{}) // for writing, to lock a second server out
	if err != nil {
		return err
	}
	err = old.View(func(from *bolt.Tx) error {
		if version, err := versionOf(from); err != nil || version != found.version {
			return errors.Join(err, errors.New("another gemfall has just changed it"))
		}
		err := durable.WriteFile(kept, func(w io.Writer) error { _, err := from.WriteTo(w); return err })
		if err != nil {
			return err
		}
		return build(path, found.version+1, func(to *builder) error {
			to.onRead, to.levels = progressLog(log, found.records), levels
			return migrations[found.version](from, to)
		})
	})
	if err = errors.Join(err, old.Close()); err == nil {
		err = durable.Rename(draftOf(path), path)
	}
	if err != nil {
		return fmt.Errorf("%s could not be upgraded, and is as it was: %w", path, err)
	}
	return nil
}

func copyOf(path string, version int) string { return fmt.Sprintf("%s.format%d", path, version) }

// progressEvery is in records: about a second's work.
const progressEvery = 20_000

func progressLog(log *slog.Logger, total int) func() {
	done := 0
	return func() {
		done++
		if done%progressEvery == 0 {
			log.Info("upgrading the database", "percent", 100*done/total)
		}
	}
}

// carry hands each record of an old bucket to convert, or copies it if convert is nil.
func (b *builder) carry(from *bolt.Tx, bucket []byte, convert func(key, text []byte) error) error {
	if kept := b.bolt.Bucket(bucket); kept != nil {
		b.fail(kept.SetSequence(from.Bucket(bucket).Sequence()))
	}
	return scan(from, bucket, nil, func(key, stored []byte) error {
		text, err := verified(key, stored)
		if err != nil {
			return err
		}
		b.onRead()
		if convert == nil {
			b.putRaw(bucket, key, bytes.Clone(text))
		} else if err := convert(key, text); err != nil {
			return fmt.Errorf("%s %q: %w", bucket, key, err)
		}
		return b.flush()
	})
}
