<script setup lang="ts">
import { ref } from 'vue';
import { liveQuery } from '@/app/live-query';
import { formats, say, t } from '@/app/words';
import EmptyState from '@/ui/EmptyState.vue';
import LongList from '@/ui/LongList.vue';

const FIRST_ENTRIES = 100;
/** All that the command gives. */
const MOST_ENTRIES = 10_000;

const { tournamentId } = defineProps<{ tournamentId?: number }>();

const limit = ref(FIRST_ENTRIES);
const { data: entries } = liveQuery('history.log', () => ({ tournamentId, limit: limit.value }));

function readMore(): void {
  if (entries.value?.length === limit.value) limit.value = Math.min(2 * limit.value, MOST_ENTRIES);
}
</script>

<template>
  <EmptyState v-if="entries?.length === 0" :title="t('history.empty')" />
  <div v-else-if="entries" class="paper">
    <table class="ledger">
      <thead>
        <tr>
          <th class="narrow">{{ t('history.when') }}</th>
          <th>{{ t('history.what') }}</th>
        </tr>
      </thead>
      <LongList
        v-slot="{ item: { at, action, what } }"
        :items="entries"
        :key-of="(entry) => entry.id"
        @near-end="readMore"
      >
        <tr>
          <td class="narrow muted">{{ formats().dateTime(at) }}</td>
          <td v-if="action === 'done'">{{ say(what) }}</td>
          <td v-else>
            {{
              t(action === 'undone' ? 'history.undoDone' : 'history.redoDone', { what: say(what) })
            }}
          </td>
        </tr>
      </LongList>
    </table>
  </div>
</template>
