<!-- The one button that moves the tournament on. -->
<script setup lang="ts">
import { Flag, Shuffle } from '@lucide/vue';
import { computed, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Overview } from '#club/tournaments/views/overview';
import { useOnward } from '@/app/onward';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { isFirstClick } from '@/ui/clicks';
import FieldError from '@/ui/FieldError.vue';
import { useForm } from '@/ui/form';

const { overview } = defineProps<{ overview: Overview }>();

const form = useForm();
const router = useRouter();
const onward = useOnward();

const label = computed(() => {
  const { next } = overview;
  if (next.kind === 'pair') return t('tournament.next.pair', { round: next.round });
  const coming = overview.plan[overview.stage ?? 0]?.format.kind;
  if (next.kind === 'qualify' && coming && overview.openMatches === 0) {
    if (coming === 'knockout' || coming === 'double-elimination')
      return t('tournament.next.qualify');
    return t('formats.stage.next', { name: t(`formats.kinds.${coming}`) });
  }
  return next.kind === 'finish' ? t(`tournament.next.finish.${overview.kind}`) : undefined;
});

async function goOn(): Promise<void> {
  const { id: tournamentId, roundsDrawn, next } = overview;
  const isLast = next.kind === 'finish';
  const outcome = isLast
    ? await form.send('tournaments.finish', { tournamentId })
    : await form.send('tournaments.draw', { tournamentId, roundsDrawn });
  if (outcome.ok) await onward.replace(`/tournament/${tournamentId}${isLast ? '/standings' : ''}`);
}

watch([() => overview, router.currentRoute], () => (form.refusal = undefined));
</script>

<template>
  <div v-if="label" class="next">
    <AppButton
      large
      :variant="overview.openMatches === 0 ? 'primary' : 'plain'"
      :icon="overview.next.kind === 'finish' ? Flag : Shuffle"
      @click="isFirstClick($event) && goOn()"
    >
      {{ label }}
    </AppButton>
    <FieldError v-if="form.refusal" class="why" :text="explain(form.refusal)" />
  </div>
</template>

<style scoped>
.next {
  position: relative;
}

.why {
  position: absolute;
  top: calc(100% + var(--space-2));
  right: 0;
  width: max-content;
  max-width: min(34rem, 90vw);
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius);
  background: var(--cups-wash);
}
</style>
