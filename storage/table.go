package storage

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Table holds rows of one type, as JSON. The package that owns the facts declares it.
type Table[V any] struct{ bucket []byte }

// NewTable declares a table. Its name never changes, and no other table has it.
func NewTable[V any](name string) Table[V] { return Table[V]{[]byte(tablePrefix + name)} }

// Key finds a row, and says whose it is.
type Key struct {
	// Account, if set, owns the row, which is then exported and deleted with it.
	Account AccountID
	// Other, if set, is another account that the row is about. The row goes when that does.
	Other AccountID
	Name  string
}

// Row is one fact.
type Row[V any] struct {
	Key
	Value V
}

func (k Key) encode() []byte { return slices.Concat(idKey(k.Account), idKey(k.Other), []byte(k.Name)) }

func decodeKey(key []byte) Key { return Key{keyID(key), keyID(key[idSize:]), string(key[2*idSize:])} }

// mentionKey indexes a row by the other account.
func mentionKey(other AccountID, bucket, key []byte) []byte {
	return slices.Concat(idKey(other), bucket, []byte{0}, key)
}

// Get returns a row, if there is one.
func (t Table[V]) Get(r Reader, key Key) (value V, ok bool) {
	v, encoded := r.state(), key.encode()
	bucket := v.bolt.Bucket(t.bucket)
	if bucket == nil {
		return value, false
	}
	text := v.liveRow(encoded, bucket.Get(encoded))
	if text == nil {
		return value, false
	}
	v.fail(json.Unmarshal(text, &value))
	return value, true
}

// Put stores a row. The accounts of its key must exist.
func (t Table[V]) Put(tx *Tx, key Key, value V) { t.PutUntil(tx, key, value, time.Time{}) }

// PutUntil stores a row that is forgotten at a time, to the second, or never if that is zero.
func (t Table[V]) PutUntil(tx *Tx, key Key, value V, until time.Time) {
	if !tx.stands(key) {
		tx.fail(fmt.Errorf("the account of a row in %s: %w", t.bucket, ErrNotFound))
		return
	}
	text, err := json.Marshal(value)
	tx.fail(err)
	tx.putRow(t.bucket, key, text, until)
}

// Delete removes a row, if there is one.
func (t Table[V]) Delete(tx *Tx, key Key) { tx.deleteRow(t.bucket, key.encode()) }

// Of lists the rows that an account owns or, for zero, that none does, in the order of their keys.
func (t Table[V]) Of(r Reader, account AccountID) (rows []Row[V]) {
	v := r.state()
	v.eachRow(t.bucket, account, func(key Key, text []byte) error {
		rows = append(rows, Row[V]{Key: key})
		return json.Unmarshal(text, &rows[len(rows)-1].Value)
	})
	return rows
}

// About lists the keys of the rows that have an account as their [Key.Other], in order.
func (t Table[V]) About(r Reader, other AccountID) (keys []Key) {
	v, prefix := r.state(), mentionKey(other, t.bucket, nil)
	for _, mention := range keysOf(v.bolt, mentionBucket, prefix, -1) {
		key := mention[len(prefix):]
		if v.liveRow(key, v.bolt.Bucket(t.bucket).Get(key)) != nil {
			keys = append(keys, decodeKey(key))
		}
	}
	return keys
}

// OwnedRows returns all that an account owns, by the names of the tables.
func OwnedRows(r Reader, account AccountID) map[string][]Row[json.RawMessage] {
	v, tables := r.state(), map[string][]Row[json.RawMessage]{}
	for _, bucket := range tableBuckets(v.bolt) {
		if rows := (Table[json.RawMessage]{bucket}).Of(r, account); len(rows) > 0 {
			tables[strings.TrimPrefix(string(bucket), tablePrefix)] = rows
		}
	}
	return tables
}

// HasRows reports whether anything is stored beside an account: a game without
// a result, a row of a table that it owns, or one that is about it.
func HasRows(r Reader, account AccountID) bool {
	tx := r.state().bolt
	return slices.ContainsFunc(
		append(tableBuckets(tx), mentionBucket, gameBucket, asideBucket),
		func(bucket []byte) bool {
			return len(keysOf(tx, bucket, idKey(account), 1)) > 0
		},
	)
}

func tableBuckets(tx *bolt.Tx) (names [][]byte) {
	cursor, prefix := tx.Cursor(), []byte(tablePrefix)
	for name, _ := cursor.Seek(prefix); bytes.HasPrefix(name, prefix); name, _ = cursor.Next() {
		names = append(names, bytes.Clone(name))
	}
	return names
}

// stands reports whether a key's accounts exist. A deleted one's rows are removed a few at a time.
func (v *view) stands(key Key) bool {
	return (key.Account == 0 || v.Exists(key.Account)) && (key.Other == 0 || v.Exists(key.Other))
}

// liveRow returns the JSON of a stored row, or nil if that is missing or as good as gone.
func (v *view) liveRow(key, stored []byte) []byte {
	if stored == nil {
		return nil
	}
	until, text, err := splitRow(key, stored)
	v.fail(err)
	if err != nil || passed(until) || !v.stands(decodeKey(key)) {
		return nil
	}
	return text
}

func splitRow(key, stored []byte) (until time.Time, text []byte, err error) {
	row, err := verified(key, stored)
	seconds, size := binary.Varint(row)
	return moment(seconds), row[max(size, 0):], err
}

func (v *view) eachRow(bucket []byte, account AccountID, visit func(Key, []byte) error) {
	v.fail(scan(v.bolt, bucket, idKey(account), func(key, stored []byte) error {
		if text := v.liveRow(key, stored); text != nil {
			return visit(decodeKey(key), text)
		}
		return nil
	}))
}

func (tx *Tx) putRow(bucket []byte, key Key, text []byte, until time.Time) {
	encoded := key.encode()
	tx.putRaw(bucket, encoded, append(binary.AppendVarint(nil, seconds(until)), text...))
	if key.Other != 0 {
		tx.putRaw(mentionBucket, mentionKey(key.Other, bucket, encoded), nil)
	}
}

func (tx *Tx) deleteRow(bucket, key []byte) {
	tx.delete(bucket, key)
	if other := decodeKey(key).Other; other != 0 {
		tx.delete(mentionBucket, mentionKey(other, bucket, key))
	}
}
