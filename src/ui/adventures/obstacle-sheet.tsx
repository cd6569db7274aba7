import type { VNode } from 'preact';
import type { Placed } from '../../app/adventures/adventures';
import { amend } from '../../app/adventures/adventures';
import { obstacleText } from '../../rules/crypt-master/wording/room-text';
import { book, phone } from '../phone';
import { NEW_OBSTACLE, obstacleForm } from './obstacle-form';
import { PartSheet } from './part-sheet';

/** With no index, it adds one. */
export function ObstacleSheet({ index, ...placed }: Placed & { index?: number }): VNode {
  const { obstacles } = placed.room;
  const at = index ?? obstacles.length;
  const old = obstacles[at];
  return (
    <PartSheet
      title={old?.name ?? 'A trap or lock'}
      start={old ?? NEW_OBSTACLE}
      editor={obstacleForm}
      describe={(obstacle) => obstacleText(book.value, obstacle)}
      onSave={(made) =>
        amend(phone, placed, `${old ? 'Edit' : 'Add'} ${made.name}`, { obstacles: obstacles.toSpliced(at, 1, made) })
      }
      onRemove={old && (() => amend(phone, placed, `Remove ${old.name}`, { obstacles: obstacles.toSpliced(at, 1) }))}
    />
  );
}
