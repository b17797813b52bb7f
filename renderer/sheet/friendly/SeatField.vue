<!-- A member or a guest for one seat. Left empty, the seat is someone unnamed. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import { fullName, usePeople } from '@/members/store';
import AppButton from '@/ui/AppButton.vue';

defineProps<{ label: string; name: string; exclude: readonly number[] }>();
const personId = defineModel<number | undefined>();

/** What stands typed in the picker, with nobody picked. */
const emit = defineEmits<{ type: [text: string] }>();

function onInput({ target }: Event): void {
  if (target instanceof HTMLInputElement) emit('type', target.value);
}

const people = usePeople();
const person = computed(() => people.byId.get(personId.value ?? 0));
</script>

<template>
  <div v-if="person" class="seated">
    <strong class="one-line">{{ fullName(person) }}</strong>
    <AppButton
      variant="quiet"
      :icon="X"
      :label="t('sheet.friendly.unseat', { name: person.name })"
      @click="personId = undefined"
    />
  </div>
  <PersonPicker
    v-else
    :label
    :name
    hide-label
    :exclude
    :placeholder="t('sheet.friendly.who')"
    @pick="personId = $event.id"
    @input="onInput"
  />
</template>

<style scoped>
.seated {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: var(--target);
  padding-left: var(--space-3);
  border-radius: var(--radius);
  background: var(--clubs-wash);
}
</style>
