<!-- A draw made by hand: each name, as it comes out, takes the next place. -->
<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import type { HatView } from '#club/tournaments/views/entrants';
import { matchesSearch } from '#engine/text';
import { liveQuery } from '@/app/live-query';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { isFirstClick } from '@/ui/clicks';
import FieldError from '@/ui/FieldError.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';
import { groupName } from './wording';

const { tournamentId, roundsDrawn } = defineProps<{ tournamentId: number; roundsDrawn: number }>();
const emit = defineEmits<{ close: [] }>();

type Name = HatView['entrants'][number];

const form = useForm();
const { data: hat, refusal } = liveQuery('tournaments.hat', () => ({ tournamentId }));
const drawn = ref<Name[]>([]);
const typed = ref('');
const field = useTemplateRef('field');

const left = computed(() =>
  (hat.value?.entrants ?? []).filter(({ id }) => !drawn.value.some((name) => name.id === id)),
);
const offered = computed(() => {
  const numbered = left.value.filter(({ number }) => String(number) === typed.value.trim());
  if (/^\s*\d+\s*$/.test(typed.value)) return numbered;
  return left.value.filter(({ name }) => matchesSearch(name, typed.value));
});

const places = computed(() =>
  (hat.value?.places ?? []).map(({ kind, number }, index) => ({
    key: `${kind} ${number}`,
    title: kind === 'group' ? groupName(number) : t(`tournament.hat.places.${kind}`, { number }),
    name: drawn.value[index]?.name,
  })),
);
const filled = computed(() => Map.groupBy(places.value.slice(0, drawn.value.length), (p) => p.key));
const nextPlace = computed(() => places.value[drawn.value.length]?.title);

function take(name: Name | undefined): void {
  if (!name) return;
  drawn.value.push(name);
  typed.value = '';
  field.value?.focus();
}

function onEnter(event: KeyboardEvent): void {
  if (left.value.length === 0) return;
  event.preventDefault();
  if (typed.value.trim() || left.value.length === 1) take(offered.value[0]);
}

async function draw(): Promise<void> {
  const order = drawn.value.map(({ id }) => id);
  const outcome = await form.send('tournaments.draw', { tournamentId, roundsDrawn, hat: order });
  if (outcome.ok) emit('close');
}
</script>

<template>
  <FormDialog
    wide
    :form
    :title="t('tournament.hat.title')"
    :action="t('tournament.hat.use')"
    @submit="draw"
    @close="emit('close')"
  >
    <FieldError v-if="refusal" :text="explain(refusal)" />
    <TextField
      ref="field"
      v-model="typed"
      name="hat"
      autofocus
      :label="
        nextPlace ? t('tournament.hat.next', { place: nextPlace }) : t('tournament.hat.empty')
      "
      :hint="t('tournament.hat.hint')"
      @keydown.enter="onEnter"
    />
    <div class="scroll-box names row">
      <AppButton v-for="name in offered" :key="name.id" @click="isFirstClick($event) && take(name)">
        {{ name.number }}. {{ name.name }}
      </AppButton>
    </div>
    <div v-if="drawn.length > 0" class="row top spread">
      <ol class="scroll-box drawn">
        <li v-for="[key, names] in [...filled].toReversed()" :key>
          <strong>{{ names[0]?.title }}:</strong> {{ names.map(({ name }) => name).join(' · ') }}
        </li>
      </ol>
      <AppButton :icon="Undo2" @click="drawn.pop()">{{ t('tournament.hat.back') }}</AppButton>
    </div>
  </FormDialog>
</template>

<style scoped>
.names,
.drawn {
  max-height: 11rem;
}

.names {
  gap: var(--space-2);
  padding: var(--space-1);
}

.drawn {
  flex: 1;
}
</style>
