<!-- What the organiser should know of the entrants. An ordinary evening has nothing to say. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { dotted, say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';
import { listQualifiers } from '../qualifying/wording';

const { tournamentId } = defineProps<{ tournamentId: number; started?: boolean }>();
const emit = defineEmits<{ lineUps: [matchId: number] }>();

// It ranks every source afresh, and the next slip must not wait for that.
const { data: notes } = liveQuery('entrants.notes', () => ({ tournamentId }), { slow: true });

const changes = computed(() =>
  (['gained', 'lost', 'moved'] as const).flatMap((kind) => {
    const lines = notes.value?.[kind] ?? [];
    return lines.length > 0 ? { kind, names: listQualifiers(lines) } : [];
  }),
);
const lacking = computed(() => notes.value?.lackingLineUps[0]);
</script>

<template>
  <template v-if="notes">
    <NoteBox v-if="changes.length > 0" tone="coins">
      <strong>{{ t('entrants.notes.changed') }}</strong>
      <p v-for="{ kind, names } in changes" :key="kind">
        {{ t(`entrants.notes.${kind}`) }} {{ names }}
      </p>
      <p v-if="started">{{ t('entrants.notes.drawn') }}</p>
      <div class="answers row">
        <AppButton v-if="!started" @click="send('entrants.followSources', { tournamentId })">
          {{ t('entrants.notes.follow') }}
        </AppButton>
        <AppButton @click="send('entrants.keep', { tournamentId })">
          {{ t('entrants.notes.keep') }}
        </AppButton>
      </div>
    </NoteBox>
    <NoteBox v-if="notes.clubMates.length > 0">
      {{ t('entrants.notes.clubMates') }} {{ dotted(notes.clubMates.map(say)) }}
    </NoteBox>
    <NoteBox v-if="lacking" tone="coins">
      {{
        t('entrants.notes.lacking', { count: notes.lackingLineUps.length, line: say(lacking.line) })
      }}
      <template #actions>
        <AppButton @click="emit('lineUps', lacking.matchId)">
          {{ t('entrants.notes.nameThem') }}
        </AppButton>
      </template>
    </NoteBox>
    <div v-if="!started && notes.sources.length > 0" class="sources">
      <p v-for="{ id, words } in notes.sources" :key="id" class="source">
        {{ say(words) }}
        <AppButton
          variant="quiet"
          :icon="X"
          :label="t('entrants.notes.drop', { source: say(words) })"
          @click="send('entrants.dropSource', { sourceId: id })"
        />
      </p>
      <p v-if="notes.notEntered.length > 0" class="muted">
        {{ t('entrants.notes.notEntered') }} {{ listQualifiers(notes.notEntered) }}
      </p>
    </div>
  </template>
</template>

<style scoped>
.answers {
  margin-block: var(--space-2) var(--space-1);
}

.sources {
  padding-left: var(--space-3);
  border-left: 3px solid var(--rule-strong);
}

.source {
  display: flex;
  align-items: center;
  justify-content: space-between;
  overflow-wrap: anywhere;
}
</style>
