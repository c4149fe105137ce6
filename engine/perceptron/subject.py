from engine.declarations.subject import Subject
from engine.perceptron.scene import PerceptronScene

PERCEPTRON = Subject("Perceptron", PerceptronScene, None, None, list, (), (), ())
