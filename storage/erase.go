package storage

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	bolt "go.etcd.io/bbolt"

	"gemfall/storage/durable"
)

// batchRows bounds the scattered rows that one transaction removes, each of which costs a page.
const batchRows = 64

// DeleteAccount removes an account with all that it owns, and the replays that nobody
// else keeps. Its name stays held. The account is gone for every reader at once, and
// its scattered rows follow in small transactions before [Store.Update] returns.
func (tx *Tx) DeleteAccount(id AccountID) error {
	a, err := tx.Account(id)
	if err != nil {
		return err
	}
	for _, bucket := range [][]byte{accountBucket, progressBucket, scoreBucket, gameBucket, moveBucket, asideBucket} {
		tx.deleteAll(bucket, idKey(id))
	}
	var fingerprints []string
	for _, key := range a.Keys {
		fingerprints = append(fingerprints, key.Fingerprint)
		tx.delete(keyBucket, []byte(key.Fingerprint))
	}
	tx.holdName(id, a.NameKey, fingerprints)
	tx.put(deletedBucket, idKey(id), a.Replays())
	tx.put(metaBucket, rewriteKey, true)
	tx.deleted = true
	tx.onCommit = append(tx.onCommit, func() { tx.store.ranks.update(a, nil) })
	return nil
}

// eraseDeleted removes what deleted accounts have left.
func (s *Store) eraseDeleted() error {
	if err := s.do(s.checkpoint); err != nil { // the log may hold their moves
		return err
	}
	for more := true; more; {
		err := s.do(func(tx *Tx) error {
			waiting := keysOf(tx.bolt, deletedBucket, nil, 1)
			more = len(waiting) > 0
			if more {
				return tx.eraseSome(keyID(waiting[0]))
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) eraseSome(id AccountID) error {
	key := idKey(id)
	if mentions := keysOf(tx.bolt, mentionBucket, key, batchRows); len(mentions) > 0 {
		for _, mention := range mentions {
			bucket, row, _ := bytes.Cut(mention[idSize:], []byte{0})
			tx.deleteRow(bucket, row)
		}
		return nil
	}
	for _, bucket := range tableBuckets(tx.bolt) {
		if rows := keysOf(tx.bolt, bucket, key, batchRows); len(rows) > 0 {
			for _, row := range rows {
				tx.deleteRow(bucket, row)
			}
			return nil
		}
	}
	var replays []string
	if err := get(tx.bolt, deletedBucket, key, &replays); err != nil {
		return err
	}
	n := min(len(replays), batchRows/2)
	for _, replay := range replays[:n] {
		tx.release(replay, id)
	}
	if n == len(replays) {
		tx.delete(deletedBucket, key)
	} else {
		tx.put(deletedBucket, key, replays[n:])
	}
	return nil
}

// rewrite replaces a closed database with a copy of its live rows, since bbolt
// leaves deleted ones in its free pages.
func rewrite(path string) error {
	old, err := openBolt(path, bolt.Options{}) // for writing, to lock a second server out
	if err != nil {
		return err
	}
	err = errors.Join(copyLive(old, draftOf(path)), old.Close())
	if err != nil {
		return fmt.Errorf("%s could not be rewritten without its deleted accounts: %w", path, err)
	}
	return durable.Rename(draftOf(path), path)
}

// copyLive writes a new file that holds no free page's old bytes. If it fails, it leaves none.
func copyLive(from *bolt.DB, path string) error {
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	to, err := bolt.Open(path, fileMode, &bolt.Options{NoSync: true, Timeout: lockWait})
	if err != nil {
		return errors.Join(err, os.RemoveAll(path))
	}
	// bolt.Compact commits last after it has let go of the source, whose pages may then be reused or unmapped.
	err = from.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error { return copyBucket(to, name, bucket) })
	})
	if err == nil {
		err = to.Update(func(tx *bolt.Tx) error {
			if len(keysOf(tx, deletedBucket, nil, 1)) > 0 {
				return nil // some rows have yet to go
			}
			return tx.Bucket(metaBucket).Delete(rewriteKey)
		})
	}
	if err = errors.Join(err, to.Sync(), to.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// copyBucket writes in transactions of a bounded size.
func copyBucket(to *bolt.DB, name []byte, from *bolt.Bucket) error {
	cursor := from.Cursor()
	key, value := cursor.First()
	copySome := func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists(name)
		if err != nil {
			return err
		}
		bucket.FillPercent = 1 // keys come in order
		for size := 0; key != nil && size < buildBatch; key, value = cursor.Next() {
			if err := bucket.Put(key, value); err != nil {
				return err
			}
			size += len(key) + len(value)
		}
		return bucket.SetSequence(from.Sequence())
	}
	for {
		if err := to.Update(copySome); err != nil || key == nil {
			return err
		}
	}
}
