package storage

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	bolt "go.etcd.io/bbolt"
)

// formatVersion rises, with a migration, whenever an older build would misread
// the file. docs/storage.md describes the format.
const formatVersion = 1

var (
	metaBucket    = []byte("meta")
	accountBucket = []byte("accounts") // account id → Account
	keyBucket     = []byte("keys")     // fingerprint → account id
	nameBucket    = []byte("names")    // name key → claim
	replayBucket  = []byte("replays")  // game id → Replay
	gameBucket    = []byte("games")    // account id → Game without its inputs
	moveBucket    = []byte("moves")    // account id, index of the first input → chunk
	banBucket     = []byte("bans")     // fingerprint → Ban
	tallyBucket   = []byte("tallies")  // cabinet and level → Tally

	buckets = [][]byte{metaBucket, accountBucket, keyBucket, nameBucket, replayBucket, gameBucket, moveBucket, banBucket, tallyBucket}

	versionKey = []byte("version")
	secretKey  = []byte("secret")
)

func idKey(id AccountID) []byte { return binary.BigEndian.AppendUint64(nil, uint64(id)) }

// encode writes JSON and a checksum, since bbolt checks only its own structure.
func encode(key []byte, value any) ([]byte, error) {
	text, err := json.Marshal(value)
	return binary.BigEndian.AppendUint32(text, checksum(key, text)), err
}

func checksum(key, text []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, text)
}

func verified(key, stored []byte) ([]byte, error) {
	end := len(stored) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(stored[end:]) != checksum(key, stored[:end]) {
		return nil, fmt.Errorf("record %.40q fails its checksum", key)
	}
	return stored[:end], nil
}

func decode(key, stored []byte, into any) error {
	text, err := verified(key, stored)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

func get(tx *bolt.Tx, bucket, key []byte, into any) error {
	stored := tx.Bucket(bucket).Get(key)
	if stored == nil {
		return ErrNotFound
	}
	return decode(key, stored, into)
}

// each visits, in order, the records whose keys start with prefix.
func each[T any](tx *bolt.Tx, bucket, prefix []byte, visit func(key []byte, value *T) error) error {
	cursor := tx.Bucket(bucket).Cursor()
	for key, stored := cursor.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix); key, stored = cursor.Next() {
		value := new(T)
		if err := decode(key, stored, value); err != nil {
			return err
		}
		if err := visit(bytes.Clone(key), value); err != nil {
			return err
		}
	}
	return nil
}

// read runs one query on a consistent view.
func read[T any](s *Store, query func(*bolt.Tx) (T, error)) (result T, err error) {
	err = s.db.View(func(tx *bolt.Tx) error {
		result, err = query(tx)
		return err
	})
	return result, err
}

var errNewer = errors.New("it was written by a newer Gemfall")

func checkVersion(tx *bolt.Tx) error {
	var version int
	if tx.Bucket(metaBucket) == nil {
		return errors.New("it holds no Gemfall data")
	}
	if err := get(tx, metaBucket, versionKey, &version); err != nil {
		return fmt.Errorf("its format version is unreadable: %w", err)
	}
	if version > formatVersion {
		return fmt.Errorf("%w (format %d; this build reads up to %d)", errNewer, version, formatVersion)
	}
	return nil
}
